import { Alert, Button, Divider, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { CreditFigures, OrderTotals } from '@/features/orders';
import { useShopSettings } from '@/features/shop';
import { formatDay, formatTimeOfDay } from '@/lib/dates';
import type { Quote } from '../queries';

interface Props {
  quote: Quote;
  isDelivery: boolean;
  isBusy: boolean;
  onPayOnCredit: () => void;
}

export function Summary({ quote, isDelivery, isBusy, onPayOnCredit }: Props): ReactElement {
  const { data: shop } = useShopSettings();
  const refusal = quote.refusal ?? quote.credit_refusal;
  const isOnCashTerms = quote.credit_refusal_code === 'cash_terms';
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
      {!isOnCashTerms && (
        <>
          <Divider />
          <CreditFigures />
        </>
      )}
      {refusal && <Alert color="turmeric">{refusal}</Alert>}
      {!isOnCashTerms && (
        <Button size="md" disabled={refusal !== null} loading={isBusy} onClick={onPayOnCredit}>
          Pay on credit
        </Button>
      )}
    </Stack>
  );
}
