import { Divider, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Figures } from '@/components/Facts';
import { CreditFigures, OrderTotals } from '@/features/orders';
import { useShopSettings } from '@/features/shop';
import { formatDay, formatTimeOfDay } from '@/lib/dates';
import type { Quote } from '../queries';

interface Props {
  quote: Quote;
  isDelivery: boolean;
  /** The pay buttons. */
  children: ReactNode;
}

export function Summary({ quote, isDelivery, children }: Props): ReactElement {
  const { data: shop } = useShopSettings();
  return (
    <Stack>
      <OrderTotals order={quote} />
      <Divider />
      <div>
        <Figures
          plain
          facts={[
            ['Processed', formatDay(quote.processing_date)],
            [isDelivery ? 'Delivery by' : 'Ready by', formatDay(quote.delivery_date)],
          ]}
        />
        {shop && (
          <Text size="xs" c="dimmed" mt={6}>
            Orders placed before {formatTimeOfDay(shop.cut_off_time)} on a working day are processed
            that day.
          </Text>
        )}
      </div>
      <Divider />
      <CreditFigures />
      {children}
    </Stack>
  );
}
