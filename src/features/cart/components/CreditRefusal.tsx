import { Alert, Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsBuyer } from '@/features/auth';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import type { Quote } from '../quote';

const HELD = 'On credit, this order will be held until our accounts staff release it.';

/** Why an account with terms cannot order this cart on credit, by how much, and what would help. */
export function CreditRefusal({ quote }: { quote: Quote }): ReactNode {
  const { credit_refusal, over_limit_sen, past_due_sen, outstanding_sen, total_sen } = quote;
  const isBuyer = useIsBuyer();
  if (!quote.refusal && !isBuyer && quote.credit_warning_codes.length > 0) {
    return (
      <Alert color="turmeric" role="note">
        {past_due_sen > 0 && `${formatMoney(past_due_sen)} is past due. `}
        {over_limit_sen > 0 &&
          `This order takes you ${formatMoney(over_limit_sen)} over your limit. `}
        You can still order on credit, but please{' '}
        <Anchor component={Link} to={paths.outstandingOrders()} inherit>
          pay what you owe
        </Anchor>{' '}
        soon.
      </Alert>
    );
  }
  if (quote.refusal || !credit_refusal || quote.credit_refusal_code === 'cash_terms') return null;
  if (isBuyer) {
    return (
      <Alert color="turmeric">
        {quote.would_be_held ? HELD : 'Your account cannot take this order on credit at present.'}{' '}
        Please tell a manager, or pay for it now.
      </Alert>
    );
  }
  const over = formatMoney(over_limit_sen);
  // Paying what is late frees as much of the limit.
  const toClearSen = Math.max(over_limit_sen, past_due_sen);
  const wouldPayingHelp = toClearSen <= outstanding_sen;
  const ways = [
    wouldPayingHelp && `pay ${formatMoney(toClearSen)} of what you owe`,
    past_due_sen === 0 && over_limit_sen < total_sen && `take ${over} off this order`,
    'pay for this order now',
  ].filter((way) => way !== false);
  return (
    <Alert color="turmeric">
      <Stack gap="xs">
        <div>{quote.would_be_held ? HELD : credit_refusal}</div>
        <div>
          <strong>
            {past_due_sen > 0 && `${formatMoney(past_due_sen)} is past due. `}
            {over_limit_sen > 0 && `This order takes you ${over} over your limit. `}
          </strong>
          {over_limit_sen > 0 &&
            quote.estimates_sen > 0 &&
            `That counts ${formatMoney(quote.estimates_sen)} of orders that are not invoiced yet. `}
          You can {new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ways)}.
        </div>
        {(wouldPayingHelp || past_due_sen > 0) && (
          <Anchor component={Link} to={paths.outstandingOrders()} inherit>
            Pay outstanding orders
          </Anchor>
        )}
      </Stack>
    </Alert>
  );
}
