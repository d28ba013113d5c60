import { Alert, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { PartyBlock, SheetRow } from '@/components/PrintSheet';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { formatPhone } from '@/lib/phones';
import { invoiceLabel, type OrderInFull } from '../order';
import { InvoiceBalance } from './InvoiceBalance';
import { OrderLines, OrderTotals } from './OrderLines';

const TAKEN_BACK: Record<string, string> = { cancelled: 'Cancelled', credited: 'Credited in full' };

function termsOf({
  origin,
  term_description,
  payment_status,
  balance,
}: OrderInFull): string | null {
  if (origin !== 'card') return term_description;
  return payment_status === 'paid' && !balance.reversed_sen ? 'Paid online' : 'Payment with order';
}

/** What was invoiced comes from the order's own copy and never changes. What is due on it does. */
export function Invoice({ order }: { order: OrderInFull }): ReactElement {
  const { seller, buyer, ship_to, po_reference, note, due_sen } = order;
  const takenBack = TAKEN_BACK[order.payment_status];
  return (
    <>
      <Group justify="space-between" align="baseline">
        <Title c="pandan.8">Invoice</Title>
        <Text fz="xl" fw={700}>
          {invoiceLabel(order)}
        </Text>
      </Group>
      {takenBack && (
        <Alert color="red" variant="outline" title={takenBack} role="status">
          {due_sen > 0
            ? `${formatMoney(due_sen)} is owed all the same: a payment on it was reversed after its credit had been used.`
            : 'Nothing is payable on this invoice.'}
        </Alert>
      )}
      <SheetRow>
        <PartyBlock party={seller}>
          <div>{seller.phone_numbers.join(' · ')}</div>
          <div>{seller.email}</div>
        </PartyBlock>
        <Figures
          plain
          facts={[
            ['Order date', formatDate(order.date_created)],
            ['Invoice date', formatDate(order.invoice_date)],
            ['Terms', termsOf(order)],
            !takenBack && ['Due date', formatDate(order.due_date)],
            po_reference !== null && ['PO reference', po_reference],
          ]}
        />
      </SheetRow>
      <SheetRow>
        <PartyBlock heading="Bill to" party={buyer}>
          {buyer.customer_code && <div>Customer number {buyer.customer_code}</div>}
        </PartyBlock>
        {ship_to ? (
          <PartyBlock
            heading="Deliver to"
            party={{ name: ship_to.outlet_name, address: ship_to.address }}
          >
            {ship_to.person_in_charge} · {formatPhone(ship_to.phone_number)}
          </PartyBlock>
        ) : (
          <PartyBlock heading="Pick up at" party={{ name: seller.name, address: seller.address }} />
        )}
      </SheetRow>
      <OrderLines lines={order.lines} forInvoice />
      <SheetRow>
        <div>
          {due_sen > 0 && seller.bank_account_number && (
            <PartyBlock heading="Bank details" party={{ name: seller.bank_account_name }}>
              <div>{seller.bank_name}</div>
              <div>Account no. {seller.bank_account_number}</div>
              <div>Please quote {order.invoice_number} with any transfer.</div>
            </PartyBlock>
          )}
        </div>
        <Stack gap="sm">
          <OrderTotals order={order} />
          <InvoiceBalance order={order} />
        </Stack>
      </SheetRow>
      {note && (
        <PartyBlock heading="Note" party={{}}>
          <span style={{ whiteSpace: 'pre-line' }}>{note}</span>
        </PartyBlock>
      )}
    </>
  );
}
