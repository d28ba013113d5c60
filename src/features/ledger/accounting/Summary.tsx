import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { formatDate } from '@/lib/dates';
import { countOf } from '@/lib/words';
import type { Cover } from './batch';
import { reconciliation } from './cover-sheet';
import type { Batch, Period } from './queries';

export const periodOf = ({ first_day, last_day }: Period): string =>
  [...new Set([first_day, last_day])].map(formatDate).join(' to ');

/** A batch can hold nothing but which pays which. */
export const contentsOf = ({ totals }: Pick<Batch, 'totals'>): string =>
  Object.keys(totals).length > 0 ? 'Entries' : 'Settlements';

export function Reconciliation({ cover }: { cover: Cover }): ReactElement {
  return (
    <Figures
      facts={reconciliation(cover).map(({ label, count, amount_sen }) => [
        count ? `${label} (${count.toLocaleString('en')})` : label,
        <Money sen={amount_sen} />,
      ])}
    />
  );
}

/** All that an earlier release's batch has in place of a cover sheet. */
export function Totals({ totals }: Pick<Batch, 'totals'>): ReactElement {
  return (
    <Figures
      plain
      facts={(['invoice', 'receipt', 'credit-note', 'reversal', 'refund'] as const).map((kind) => {
        const total = totals[kind];
        return (
          total !== undefined && [
            countOf(total.count, kind.replace('-', ' ')),
            <Money sen={total.amount_sen} />,
          ]
        );
      })}
    />
  );
}
