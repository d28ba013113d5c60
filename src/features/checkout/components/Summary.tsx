import { Divider, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import type { Quote } from '@/features/cart';
import { CreditFigures, OrderTotals } from '@/features/orders';
import { formatDay } from '@/lib/dates';

interface Props {
  quote: Quote;
  isDelivery: boolean;
  days: Pick<Quote, 'processing_date' | 'delivery_date'>;
  /** The pay buttons. */
  children: ReactNode;
}

export function Summary({ quote, isDelivery, days, children }: Props): ReactElement {
  return (
    <Stack>
      <OrderTotals order={quote} />
      {quote.credit_sen > 0 && (
        <Figures
          facts={[
            ['Less money in credit', <Money sen={quote.credit_sen} />],
            ['Left to pay', <Money sen={quote.to_pay_sen} />],
          ]}
        />
      )}
      <Divider />
      <Figures
        plain
        facts={[
          ['Processed', formatDay(days.processing_date)],
          [isDelivery ? 'Delivery by' : 'Ready by', formatDay(days.delivery_date)],
        ]}
      />

      <Divider />
      <CreditFigures />
      {children}
    </Stack>
  );
}
