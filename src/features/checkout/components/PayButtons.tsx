import { Alert, Anchor, Button, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import type { Quote } from '../queries';
import type { Checkout } from '../use-checkout';

export function PayButtons({
  quote,
  checkout,
}: {
  quote: Quote;
  checkout: Checkout;
}): ReactElement {
  const { busyWith, payBy } = checkout;
  const { refusal, credit_refusal } = quote;
  const isOnCashTerms = quote.credit_refusal_code === 'cash_terms';
  return (
    <Stack gap="sm">
      {refusal && <Alert color="turmeric">{refusal}</Alert>}
      {!refusal && credit_refusal && (
        <Alert color={isOnCashTerms ? 'pandan' : 'turmeric'}>
          {credit_refusal}{' '}
          {!isOnCashTerms && (
            <>
              <Anchor component={Link} to={paths.outstandingOrders()} inherit>
                Pay outstanding orders
              </Anchor>
              , or pay for this order now.
            </>
          )}
        </Alert>
      )}
      {!isOnCashTerms && (
        <Button
          size="md"
          disabled={(refusal ?? credit_refusal) !== null}
          loading={busyWith === 'credit'}
          onClick={() => payBy('credit')}
        >
          Pay on credit
        </Button>
      )}
      <Button
        size="md"
        variant={credit_refusal ? 'filled' : 'default'}
        disabled={refusal !== null}
        loading={busyWith === 'card'}
        onClick={() => payBy('card')}
      >
        Pay now
      </Button>
      <Text size="xs" c="dimmed" ta="center">
        Pay now takes you to card or online banking.
      </Text>
    </Stack>
  );
}
