import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { inWords } from '@/lib/words';

const COLOURS: Record<string, string> = {
  held: 'red',
  received: 'turmeric',
  completed: 'gray',
  cancelled: 'red',
};

export function ProgressBadge({ status }: { status: string | null }): ReactElement {
  return (
    <Badge color={COLOURS[status ?? 'completed']}>{inWords(status ?? 'from earlier books')}</Badge>
  );
}
