import { Alert, Button, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useProfile } from '@/features/auth';
import { CreditRefusal, type Quote } from '@/features/cart';
import { useCreditStatus } from '@/features/orders';
import { formatMoney } from '@/lib/money';
import { usePaysOnDelivery } from '../pay-on-delivery';
import type { Checkout } from '../use-checkout';
import { StockWarning } from './StockWarning';

function whatPayNowDoes({ credit_sen, carried_sen, to_pay_sen }: Quote): string {
  if (carried_sen > 0)
    return `Pay now takes you to card or online banking for ${formatMoney(to_pay_sen)}. That includes ${formatMoney(carried_sen)} for earlier orders that came to more than was paid.`;
  if (credit_sen === 0) return 'Pay now takes you to card or online banking.';
  return to_pay_sen === 0
    ? 'Your money in credit pays for all of this order. Pay now places it, and charges no card.'
    : `Your money in credit is used first. Pay now takes you to card or online banking for the other ${formatMoney(to_pay_sen)}.`;
}

interface Props {
  quote: Quote;
  checkout: Pick<Checkout, 'busyWith' | 'payBy'>;
  /** A manager is paying for a buyer's order. */
  isApproving?: boolean;
}

export function PayButtons({ quote, checkout, isApproving }: Props): ReactElement {
  const { busyWith, payBy } = checkout;
  const { refusal, credit_refusal } = quote;
  const mustPayByCard = quote.credit_refusal_code === 'cash_terms';
  // Cash terms are no refusal when the account's credit pays for it all.
  const isOnCashTerms = useCreditStatus().data?.has_credit_terms === false || mustPayByCard;
  const paysOnDelivery = usePaysOnDelivery();
  const later = paysOnDelivery ? 'on delivery' : 'on credit';
  const { order_limit_sen } = useProfile();
  if (quote.needs_approval && !refusal) {
    return (
      <Stack gap="sm">
        <Alert color="turmeric" role="note">
          An order above {formatMoney(order_limit_sen ?? 0)} waits for a manager of your account,
          who is mailed a link to it.
        </Alert>
        <Button size="md" loading={busyWith === 'approval'} onClick={() => payBy('approval')}>
          Send for approval
        </Button>
      </Stack>
    );
  }
  return (
    <Stack gap="sm">
      {refusal && <Alert color="turmeric">{refusal}</Alert>}
      {!refusal && <StockWarning notes={quote.stock_notes} />}
      {!refusal && mustPayByCard && <Alert color="pandan">{credit_refusal}</Alert>}
      <CreditRefusal quote={quote} />
      {(!isOnCashTerms || paysOnDelivery) && (
        <Button
          size="md"
          disabled={refusal !== null || (credit_refusal !== null && !quote.would_be_held)}
          variant={quote.would_be_held ? 'default' : 'filled'}
          loading={busyWith === 'credit'}
          onClick={() => payBy('credit')}
        >
          {isApproving ? `Approve, ${paysOnDelivery ? 'to pay ' : ''}${later}` : `Pay ${later}`}
          {quote.would_be_held && ', to be held'}
        </Button>
      )}
      <Button
        size="md"
        variant={credit_refusal || (isOnCashTerms && !paysOnDelivery) ? 'filled' : 'default'}
        disabled={refusal !== null}
        loading={busyWith === 'card'}
        onClick={() => payBy('card')}
      >
        {isApproving ? 'Approve and pay now' : 'Pay now'}
      </Button>
      <Text size="xs" c="dimmed" ta="center">
        {paysOnDelivery && 'On delivery or pick-up, pay by cash, cheque or transfer. '}
        {whatPayNowDoes(quote)}
      </Text>
    </Stack>
  );
}
