import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { FormDialog } from '@/components/form/FormDialog';
import { chosen, type Answers, type Field } from '@/components/form/sections';
import { invoiceLabel, totalDue, useOutstandingOrders, type Order } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { useRecordAdjustment } from './queries';

// As many as one entry can name.
const MOST_INVOICES = 500;

const KINDS = [
  { value: 'write-off', label: 'Write-off' },
  { value: 'rebate', label: 'Rebate' },
  { value: 'contra', label: 'Contra' },
];

const invoicesField = (invoices: Order[]): Field => ({
  name: 'orders',
  label: 'Invoices',
  kind: 'choices',
  optional: true,
  wide: true,
  maxLength: MOST_INVOICES * 20,
  hint: 'With none ticked, it goes to the oldest.',
  options: invoices.map((invoice) => ({
    value: String(invoice.order_number),
    label: `${invoiceLabel(invoice)} · ${formatMoney(invoice.due_sen)} · due ${formatDate(invoice.due_date)}`,
  })),
});

const FIELDS: Field[] = [
  { name: 'kind', label: 'Kind', options: KINDS, initial: 'write-off' },
  {
    name: 'amount_sen',
    label: 'Amount',
    kind: 'money',
    optional: true,
    placeholder: 'All that is left on those ticked',
  },
  { name: 'reason', label: 'Reason, shown to the customer', maxLength: 300, wide: true },
];

export function AdjustmentButton({ customerId }: { customerId: string }): ReactElement {
  const invoices = useOutstandingOrders(customerId, [0, MOST_INVOICES - 1]).data?.rows ?? [];
  const record = useRecordAdjustment();
  const [isOpen, setIsOpen] = useState(false);

  async function submit(answers: Answers): Promise<unknown> {
    const orders = chosen(answers.orders)?.map(Number) ?? [];
    const ticked = invoices.filter(({ order_number }) => orders.includes(order_number));
    if (answers.amount_sen === null && ticked.length === 0) {
      toast.warning('Enter an amount, or tick the invoices to clear.');
      return false;
    }
    const kind = String(answers.kind);
    const amount_sen = Number(answers.amount_sen ?? totalDue(ticked));
    const isSure = await confirm({
      title: `Record a ${kind} of ${formatMoney(amount_sen)}?`,
      text: `It is dated today, and goes to ${ticked.map(invoiceLabel).join(', ') || 'the oldest open invoices'}.`,
      confirmLabel: `Record the ${kind}`,
    });
    if (!isSure) return false;
    const reason = String(answers.reason);
    await record.mutateAsync({ customer_id: customerId, kind, amount_sen, reason, orders });
    toast.success(`The ${kind} has been recorded.`);
  }

  return (
    <>
      <Button variant="subtle" onClick={() => setIsOpen(true)}>
        Write-off, rebate or contra
      </Button>
      <FormDialog
        opened={isOpen}
        title="Write-off, rebate or contra"
        text="A write-off gives up a debt, a rebate is a discount after the sale, and a contra sets it against what we owe them. No money moves. For goods that came back or were priced wrongly, issue a credit note on the order."
        fields={invoices.length ? [...FIELDS, invoicesField(invoices)] : FIELDS}
        submitLabel="Continue"
        onSubmit={submit}
        onClose={() => setIsOpen(false)}
      />
    </>
  );
}
