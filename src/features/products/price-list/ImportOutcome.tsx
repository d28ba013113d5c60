import { Alert } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { countOf } from '@/lib/words';
import type { Outcome } from './preview';

const NOUNS: [keyof Outcome, string][] = [
  ['new_products', 'new product'],
  ['changed_products', 'changed product'],
  ['changed_sizes', 'changed size'],
  ['new_prices', 'new price'],
  ['changed_prices', 'changed price'],
  ['deactivated_products', 'deactivated product'],
];

export function ImportOutcome({ outcome }: { outcome: Outcome }): ReactElement {
  const counts = NOUNS.filter(([key]) => outcome[key]).map(([key, noun]) =>
    countOf(outcome[key] ?? 0, noun),
  );
  return (
    <Alert color="pandan" icon={<IconCircleCheck />} title="The price list has been imported.">
      {counts.join(', ') || 'Nothing changed'}.
    </Alert>
  );
}
