import { Group, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { PartyBlock, SheetRow } from '@/components/PrintSheet';
import { formatDate } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import { invoiceLabel, type OrderWithLines } from '../order';
import { OrderLines, OrderTotals } from './OrderLines';

/** Drawn from the order's own copy alone, so it reads the same for ever. */
export function Invoice({ order }: { order: OrderWithLines }): ReactElement {
  const { seller, buyer, ship_to, po_reference, note } = order;
  return (
    <>
      <Group justify="space-between" align="baseline">
        <Title c="pandan.8">Invoice</Title>
        <Text fz="xl" fw={700}>
          {invoiceLabel(order)}
        </Text>
      </Group>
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
            ['Terms', order.origin === 'card' ? 'Paid online' : order.term_description],
            ['Due date', formatDate(order.due_date)],
            po_reference !== null && ['PO reference', po_reference],
          ]}
        />
      </SheetRow>
      <SheetRow>
        <PartyBlock heading="Bill to" party={buyer}>
          {buyer.customer_code && <div>Account {buyer.customer_code}</div>}
          <Text fz="0.85em">Customer number {order.customer_id}</Text>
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
          {seller.bank_account_number && (
            <PartyBlock heading="Bank details" party={{ name: seller.bank_account_name }}>
              <div>{seller.bank_name}</div>
              <div>Account no. {seller.bank_account_number}</div>
              <div>Please quote {order.invoice_number} with any transfer.</div>
            </PartyBlock>
          )}
        </div>
        <OrderTotals order={order} />
      </SheetRow>
      {note && (
        <PartyBlock heading="Note" party={{}}>
          <span style={{ whiteSpace: 'pre-line' }}>{note}</span>
        </PartyBlock>
      )}
    </>
  );
}
