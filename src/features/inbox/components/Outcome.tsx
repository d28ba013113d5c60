import type { ReactElement } from 'react';
import { OrderLink } from '@/features/orders';
import { formatDateTime } from '@/lib/dates';
import type { InboxDraft } from '../draft';

/** What became of a closed draft. */
export function Outcome({ draft }: { draft: InboxDraft }): ReactElement {
  const { order_number, order_label, closed_by_email, closed_at } = draft;
  return (
    <>
      {order_number ? (
        <>
          Ordered as <OrderLink order={{ order_number, label: order_label ?? '' }} />
        </>
      ) : (
        'Marked as not an order'
      )}{' '}
      by {closed_by_email}, {formatDateTime(closed_at ?? '')}.
    </>
  );
}
