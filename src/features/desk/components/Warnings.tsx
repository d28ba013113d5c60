import { Alert, Button, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { OrderLink, type Verdict } from '@/features/orders';
import { formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import type { DeskQuote } from '../queries';
import type { Editor } from '../use-drafts';
import type { Obstacles } from '../use-placing';

const problemsOf = ({ overdue_sen, over_limit_sen }: Verdict): Record<string, string> => ({
  cash_terms: 'This customer is on cash terms. If you overrule, the invoice is due on delivery.',
  past_due: `This customer has an invoice past due. ${formatMoney(overdue_sen)} is late in all.`,
  credit_limit: `This order takes the customer over its credit limit. It is ${formatMoney(over_limit_sen)} too much.`,
});

interface Props {
  quote: DeskQuote;
  obstacles: Obstacles;
  editor: Editor;
}

export function Warnings({
  quote: { similar, verdict, size_refusal, cautions, stock_notes, is_short_refused },
  obstacles,
  editor,
}: Props): ReactElement {
  const problems = [
    ...cautions,
    ...stock_notes,
    is_short_refused && 'Order less, or correct the figure under Stock.',
    size_refusal?.message,
    ...(verdict
      ? [...verdict.refusals, ...verdict.warnings].map((code) => problemsOf(verdict)[code])
      : []),
    obstacles.isBlocked && 'Ask accounts to give more credit, or an owner to overrule.',
    obstacles.willBeHeld &&
      `The order will be held until accounts release it, or ${formatMoney(verdict?.to_pay_sen)} is paid.`,
  ].filter((problem) => typeof problem === 'string');
  return (
    <>
      {similar.map(({ order_number, label, ...order }) => (
        <Alert key={order_number} color="turmeric" p="sm">
          <OrderLink order={{ order_number, label }} />, of {formatMoney(order.total_sen)},{' '}
          {order.has_same_po
            ? 'has the same PO number'
            : `already goes there on ${formatDay(order.delivery_date)}`}
          .
          {order.can_be_added_to && (
            <Button
              display="block"
              variant="default"
              size="compact-sm"
              mt={6}
              onClick={() => editor.change({ addsTo: { order_number, label } })}
            >
              Add these lines to #{label}
            </Button>
          )}
        </Alert>
      ))}
      {problems.length > 0 && (
        <Alert color="turmeric" p="sm">
          <Stack gap={6}>
            {problems.map((problem) => (
              <div key={problem}>{problem}</div>
            ))}
          </Stack>
        </Alert>
      )}
    </>
  );
}
