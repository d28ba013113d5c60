import type { ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { formatDate } from '@/lib/dates';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useRead } from '@/lib/use-read';
import { measureOf, priceOf } from '../line-rows';
import type { OrderInFull } from '../order';
import { OrderLink } from './OrderLink';

export function DebitNoteDetails({ order }: { order: OrderInFull }): ReactElement {
  const { order_number } = order;
  const query = useRead([...BOOKS_KEY, 'debit note', order_number], () =>
    supabase
      .from('invoices_view')
      .select('reason, corrects_order_number, corrects_invoice_number')
      .match({ order_number })
      .single(),
  );
  const goods = order.billedLines
    .filter(({ kind }) => kind === 'goods')
    .map((line) => `${line.description}: ${measureOf(line)} at ${priceOf(line)}`);
  return (
    <Panel title="What it is for">
      <Loaded query={query} skeleton={<SkeletonRows count={3} height={24} />}>
        {({ reason, corrects_order_number: corrects, corrects_invoice_number: label }) => (
          <Facts
            facts={[
              ['Reason', reason],
              ['Date', formatDate(order.invoice_date)],
              corrects !== null &&
                label !== null && [
                  'Adds to',
                  <OrderLink order={{ order_number: corrects, label }} />,
                ],
              goods.length > 0 && ['Goods', goods.join('\n')],
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
