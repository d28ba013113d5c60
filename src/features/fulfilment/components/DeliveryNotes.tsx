import { Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Figures } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { PartyBlock, SheetRow } from '@/components/PrintSheet';
import { invoiceLabel, useOrder, useRelated, type OrderInFull } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import { deliveryRows, type DeliveryRow } from '../delivery-rows';

// No prices: whoever signs for the goods need not see them.
const columnsOf = ({ packedLines }: OrderInFull): Column<DeliveryRow>[] => [
  {
    heading: 'Item',
    kind: 'title',
    cell: ({ description, remarks }) => (
      <>
        {description}
        {remarks.length > 0 && (
          <Text fz="0.875em" fw={400}>
            {remarks.join(' · ')}
          </Text>
        )}
      </>
    ),
  },
  { heading: 'Code', cell: (row) => row.code },
  { heading: 'Ordered', kind: 'figure', cell: (row) => row.ordered },
  {
    heading: packedLines.length > 0 ? 'Supplied' : 'To hand over',
    kind: 'figure',
    cell: (row) => <strong>{row.going}</strong>,
  },
];

const signature = (label: string): ReactElement => (
  <Box mt={40} pt={4} c="dimmed" style={{ borderTop: '1px solid' }}>
    {label}
  </Box>
);

/** The number on the packer's sheet and box, where an invoice has since given the order another. */
function packedAs({ invoice_number, invoice_at, order_number }: OrderInFull): string | false {
  const isRenamed = invoice_number !== null && invoice_at !== 'checkout';
  return isRenamed && `SO-${String(order_number).padStart(5, '0')}`;
}

const NOT_TO_GO: Record<string, string> = {
  cancelled: 'Cancelled: do not deliver',
  held: 'Held: do not deliver',
};

function Note({ order, aside }: { order: OrderInFull; aside: ReactNode }): ReactElement {
  const { ship_to, buyer, po_reference, note } = order;
  const orderLabel = packedAs(order);
  const companions = useRelated(order).data?.companions ?? [];
  return (
    <>
      <Group justify="space-between" align="baseline">
        <Title order={2} size="h1" c="brand.8">
          {NOT_TO_GO[order.fulfilment_status ?? ''] ?? 'Delivery Note'}
        </Title>
        <Text fz="xl" fw={700}>
          {invoiceLabel(order)}
        </Text>
      </Group>
      <SheetRow>
        <PartyBlock party={{ name: order.seller.name, address: order.seller.address }}>
          {order.seller.phone_numbers.join(' · ')}
        </PartyBlock>
        <Figures
          plain
          facts={[
            orderLabel !== false && ['Order', orderLabel],
            ['Ordered', formatDate(order.date_created)],
            [ship_to ? 'Deliver by' : 'Ready by', formatDate(order.delivery_date)],
            po_reference !== null && ['PO reference', po_reference],
            companions.length > 0 && ['Travels with', companions.map(invoiceLabel).join(', ')],
          ]}
        />
      </SheetRow>
      <SheetRow>
        <PartyBlock
          heading={ship_to ? 'Deliver to' : 'To be picked up by'}
          party={{
            name: buyer.name,
            address:
              ship_to &&
              [ship_to.outlet_name, ship_to.address]
                .filter((part) => part !== buyer.name)
                .join(', '),
          }}
        >
          {ship_to
            ? `${ship_to.person_in_charge} · ${formatPhone(ship_to.phone_number)}`
            : formatPhone(buyer.phone_number)}
        </PartyBlock>
        {aside}
        {note && (
          <PartyBlock heading="Note" party={{}}>
            {note}
          </PartyBlock>
        )}
      </SheetRow>
      <DataTable
        label={`Goods of ${invoiceLabel(order)}`}
        columns={columnsOf(order)}
        rows={deliveryRows(order)}
        rowKey={(row) => row.number}
      />
      <SheetRow>
        {signature('Received in good order: name and signature')}
        {signature('Date and company stamp')}
      </SheetRow>
    </>
  );
}

function NoteOf({ orderNumber, aside }: { orderNumber: string; aside: ReactNode }): ReactNode {
  return (
    <Loaded query={useOrder(orderNumber)}>
      {(order) =>
        order ? <Note order={order} aside={aside} /> : <Text>There is no order {orderNumber}.</Text>
      }
    </Loaded>
  );
}

interface Props {
  numbers: string[];
  /** Shown beside the address of the note at this place in the list. */
  asideOf?: (index: number) => ReactNode;
}

/** Each on a page of its own. */
export function DeliveryNotes({ numbers, asideOf }: Props): ReactNode {
  return numbers.map((number, index) => (
    <Stack key={number} gap="lg" style={{ breakBefore: index ? 'page' : undefined }}>
      <NoteOf orderNumber={number} aside={asideOf?.(index)} />
    </Stack>
  ));
}
