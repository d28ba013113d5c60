import { Button, Stack } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import type { Answers, Field } from '@/components/form/sections';
import { Panel } from '@/components/Panel';
import {
  invoiceLabel,
  isImported,
  useOrderHistory,
  type OrderLine,
  type OrderWithLines,
} from '@/features/orders';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { useCancelOrder, useIssueCreditNote, type Crediting } from '../queries';

const REASON: Field = {
  name: 'reason',
  label: 'Reason, shown to the customer',
  maxLength: 300,
  wide: true,
};

const quantityField = (line: OrderLine): Field => ({
  name: `line_${line.line_number}`,
  label: line.uom ? `${line.description}, ${line.uom}` : line.description,
  kind: 'quantity',
  optional: true,
  hint: `Up to ${line.quantity - line.credited_quantity} at ${formatMoney(line.price_sen)}`,
});

const CANCEL = {
  title: 'Cancel the order',
  text: 'All that is left of the invoice is credited, the order leaves the pick list, and the customer is told by mail. This cannot be undone.',
};
const WITHDRAW = {
  title: 'Withdraw a mistaken import',
  text: 'All that is left of it is credited here, and the accounting system is not told. It can then be imported again at the right amount. For a real credit, which is exported, use Credit an amount.',
};

type Task = 'lines' | 'amount' | 'cancel';

/** An invoice never changes, so each of these issues a credit note. */
export function Corrections({ order }: { order: OrderWithLines }): ReactElement {
  const issue = useIssueCreditNote(order);
  const cancel = useCancelOrder(order);
  // One id for as long as a dialog is open, so that sending it again cannot credit twice.
  const [open, setOpen] = useState<{ task: Task; requestId: string }>();
  const creditNotes = useOrderHistory(order.order_number).data?.creditNotes ?? [];
  const leftSen = creditNotes.reduce((left, note) => left + note.amount_sen, order.total_sen);
  const cancelling = isImported(order) ? WITHDRAW : CANCEL;
  const warning = ['received', 'packed'].includes(order.fulfilment_status ?? '')
    ? ' Crediting the whole invoice cancels the order.'
    : '';
  const creditable = order.lines.filter((line) => line.quantity > line.credited_quantity);

  async function credit(
    { reason }: Answers,
    what: Pick<Crediting, 'amount_sen' | 'lines'>,
  ): Promise<void> {
    await issue.mutateAsync({ ...what, reason: String(reason), request_id: open?.requestId ?? '' });
    toast.success('The credit note has been issued.');
  }

  async function creditLines(answers: Answers): Promise<unknown> {
    const lines = creditable
      .map(({ line_number }) => ({ line_number, quantity: Number(answers[`line_${line_number}`]) }))
      .filter(({ quantity }) => quantity);
    const tooMany = creditable.find(
      (line) =>
        Number(answers[`line_${line.line_number}`]) > line.quantity - line.credited_quantity,
    );
    if (lines.length > 0 && !tooMany) return credit(answers, { lines });
    toast.warning(
      tooMany
        ? `At most ${tooMany.quantity - tooMany.credited_quantity} of ${tooMany.description} can be credited.`
        : 'Please set a quantity',
    );
    return false;
  }

  const dialog = (task: Task) => ({
    opened: open?.task === task,
    onClose: () => setOpen(undefined),
  });
  const button = (task: Task, label: string, color?: string): ReactElement => (
    <Button
      variant={color ? 'light' : 'default'}
      color={color}
      onClick={() => setOpen({ task, requestId: crypto.randomUUID() })}
    >
      {label}
    </Button>
  );

  return (
    <Panel title="Put something right">
      <Stack gap="xs">
        {creditable.length > 0 && button('lines', 'Credit short or wrong items')}
        {button('amount', 'Credit an amount')}
        {order.fulfilment_status !== 'completed' && button('cancel', cancelling.title, 'red')}
      </Stack>
      <FormDialog
        {...dialog('lines')}
        title="Credit short or wrong items"
        text={`Enter how many of each to credit.${warning}`}
        fields={[...creditable.map(quantityField), REASON]}
        submitLabel="Issue credit note"
        onSubmit={creditLines}
      />
      <FormDialog
        {...dialog('amount')}
        title="Credit an amount"
        text={`${formatMoney(leftSen)} of ${invoiceLabel(order)} is left to credit.${warning}`}
        fields={[{ name: 'amount', label: 'Amount', kind: 'money' }, REASON]}
        submitLabel="Issue credit note"
        onSubmit={(answers) => credit(answers, { amount_sen: Number(answers.amount) })}
      />
      <FormDialog
        {...dialog('cancel')}
        {...cancelling}
        fields={[REASON]}
        submitLabel={cancelling.title}
        onSubmit={({ reason }) => cancel.mutateAsync(String(reason))}
      />
    </Panel>
  );
}
