import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

export function StockWarning({ notes }: { notes: string[] | undefined }): ReactNode {
  if (!notes?.length) return null;
  return (
    <Alert color="turmeric" role="note">
      {notes.join(' ')} You can still order, but it may come short. Only what is supplied is charged
      for.
    </Alert>
  );
}
