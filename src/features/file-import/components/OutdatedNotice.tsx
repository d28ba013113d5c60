import { Alert } from '@mantine/core';
import type { ReactElement } from 'react';

/** Heads the preview that replaces one which the shop had moved on from. */
export function OutdatedNotice(): ReactElement {
  return (
    <Alert color="turmeric" title="Nothing was imported">
      The shop changed after the last preview. This is a new one: check it, then apply it.
    </Alert>
  );
}
