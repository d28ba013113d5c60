import { Button } from '@mantine/core';
import type { ReactElement } from 'react';

interface Props {
  verb: 'Edit' | 'Remove' | 'Delete' | 'Withdraw';
  /** Tells the rows' buttons apart for a screen reader. */
  subject: string;
  onClick: () => void;
}

export function RowButton({ verb, subject, onClick }: Props): ReactElement {
  return (
    <Button
      variant="subtle"
      color={verb === 'Edit' ? undefined : 'red'}
      size="compact-sm"
      aria-label={`${verb} ${subject}`}
      onClick={onClick}
    >
      {verb}
    </Button>
  );
}
