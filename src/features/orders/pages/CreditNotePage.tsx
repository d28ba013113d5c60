import { Container, Group, Text, Title } from '@mantine/core';
import { IconReceiptOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Figures } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { NoticePage } from '@/components/Notice';
import { PartyBlock, PrintSheet, SheetRow } from '@/components/PrintSheet';
import { formatDate } from '@/lib/dates';
import { OrderLines } from '../components/OrderLines';
import { useCreditNote, type CreditNote } from '../history';
import { invoiceLabel, type OrderWithLines } from '../order';
import { useOrder } from '../queries';
import { useOrderPath } from '../use-order-path';

function Sheet({ note, order }: { note: CreditNote; order: OrderWithLines }): ReactElement {
  const orderPath = useOrderPath();
  const lines = order.lines.flatMap((line) => {
    const credited = note.lines.find(({ line_number }) => line_number === line.line_number);
    return credited ? { ...line, ...credited } : [];
  });
  return (
    <PrintSheet
      title={`Credit note ${note.document_number}`}
      backTo={orderPath(order.order_number)}
    >
      <Group justify="space-between" align="baseline">
        <Title c="pandan.8">Credit Note</Title>
        <Text fz="xl" fw={700}>
          {note.document_number}
        </Text>
      </Group>
      <SheetRow>
        <PartyBlock party={order.seller} />
        <Figures
          plain
          facts={[
            ['Date', formatDate(note.entry_date)],
            ['Invoice', invoiceLabel(order)],
            ['Invoice date', formatDate(order.invoice_date)],
            order.po_reference !== null && ['PO reference', order.po_reference],
          ]}
        />
      </SheetRow>
      <PartyBlock heading="Credit to" party={order.buyer} />
      {lines.length > 0 && <OrderLines lines={lines} forInvoice />}
      <SheetRow>
        <PartyBlock heading="Reason" party={{}}>
          {note.reference}
        </PartyBlock>
        <Figures facts={[['Total credited', <Money sen={-note.amount_sen} />]]} />
      </SheetRow>
    </PrintSheet>
  );
}

export default function CreditNotePage(): ReactElement {
  const note = useCreditNote(useParams().entryId);
  const order = useOrder(String(note.data?.order_number ?? ''));
  if (note.data && order.data) return <Sheet note={note.data} order={order.data} />;
  return (
    <Container size={900} py="xl">
      <Loaded<unknown> query={note.data ? order : note}>
        {() => (
          <NoticePage
            icon={IconReceiptOff}
            title="Not available at the moment"
            text="Your account has no credit note with this number."
          />
        )}
      </Loaded>
    </Container>
  );
}
