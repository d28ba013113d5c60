import { Alert, Button, Stack, Textarea } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCan } from '@/features/auth';
import type { Quote } from '@/features/cart';
import { formatMoney } from '@/lib/money';
import type { Checkout } from '../use-checkout';
import type { CheckoutForm } from '../use-checkout-form';

const refusalsOf = ({ past_due_sen, over_limit_sen }: Quote): Record<string, string> => ({
  cash_terms: 'This customer is on cash terms. If you overrule, the invoice is due on delivery.',
  past_due: `This customer has an invoice past due. ${formatMoney(past_due_sen)} is late in all.`,
  credit_limit: `This order takes the customer over its credit limit. It is ${formatMoney(over_limit_sen)} too much.`,
});

interface Props {
  quote: Quote;
  form: CheckoutForm;
  checkout: Checkout;
  isOnHold: boolean;
}

export function PlaceOrder({ quote, form, checkout, isOnHold }: Props): ReactElement {
  const [wasReasonMissed, setWasReasonMissed] = useState(false);
  const { refusal, credit_refusal_codes: codes } = quote;
  const hasReason = form.overruleReason.trim() !== '';
  const isRefused = codes.length > 0 && refusal === null;
  const mustOverrule = useCan('credit') && isRefused;

  function place(): void {
    if (mustOverrule && !hasReason) setWasReasonMissed(true);
    else checkout.payBy('credit');
  }

  return (
    <Stack gap="sm">
      {refusal && quote.total_sen > 0 && !isOnHold && <Alert color="turmeric">{refusal}</Alert>}
      {isRefused && (
        <Alert color="turmeric">
          {codes.map((code) => (
            <div key={code}>{refusalsOf(quote)[code] ?? code}</div>
          ))}
          {!mustOverrule && <div>Ask accounts to give more credit, or an owner to overrule.</div>}
        </Alert>
      )}
      {mustOverrule && (
        <Textarea
          label="Reason for overruling"
          description="Kept in the audit trail with your name."
          maxLength={300}
          rows={2}
          value={form.overruleReason}
          error={wasReasonMissed && !hasReason && 'Please give a reason.'}
          onChange={({ currentTarget }) => form.change({ overruleReason: currentTarget.value })}
        />
      )}
      <Button
        size="md"
        disabled={refusal !== null || (isRefused && !mustOverrule)}
        loading={checkout.busyWith !== undefined}
        onClick={place}
      >
        {mustOverrule ? 'Overrule and place order' : 'Place order'}
      </Button>
    </Stack>
  );
}
