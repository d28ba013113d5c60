import { Container } from '@mantine/core';
import { IconClock, IconReceiptOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { NoticePage } from '@/components/Notice';
import { PdfButton } from '@/components/PdfButton';
import { PrintSheet } from '@/components/PrintSheet';
import { SheetView } from '@/components/SheetView';
import { paths } from '@/lib/paths';
import { formatPhone } from '@/lib/phones';
import { invoiceSheet } from '@sheets/invoice-sheet';
import { isImported, type Order } from '../order';
import { usePrintedInvoice } from '../printing/queries';
import { ProofButton } from '../proof/Proofs';
import { useOrder } from '../queries';
import { useOrderPath } from '../use-order-path';

const UNAVAILABLE = 'Not available at the moment';

function WhyNoInvoice({ order }: { order: Order | null }): ReactElement {
  const orderPath = useOrderPath();
  if (!order) {
    return (
      <NoticePage
        icon={IconReceiptOff}
        title={UNAVAILABLE}
        text="Your account has no invoice with this number."
        link={{ to: paths.orders, label: 'Back' }}
      />
    );
  }
  const link = { to: orderPath(order.order_number), label: 'See the order' };
  // Only the earlier books can print such an invoice as it was issued.
  if (isImported(order)) return <Navigate to={link.to} replace />;
  if (order.fulfilment_status === 'cancelled') {
    const text = `${order.label} was cancelled or changed before it was invoiced.`;
    return <NoticePage icon={IconReceiptOff} title="No invoice" text={text} link={link} />;
  }
  const text = `${order.label} gets its invoice when it is ${order.invoice_at === 'delivery' ? 'handed over' : 'packed'}.`;
  return <NoticePage icon={IconClock} title="Not invoiced yet" text={text} link={link} />;
}

export default function InvoicePage(): ReactElement {
  const { orderNumber } = useParams();
  const query = usePrintedInvoice(orderNumber);
  const order = useOrder(query.data === null ? orderNumber : '');
  const orderPath = useOrderPath();
  if (query.data) {
    const { order_number } = query.data;
    const sheet = invoiceSheet(query.data, formatPhone);
    const actions = (
      <>
        {query.data.ship_to && <ProofButton orderNumber={order_number} />}
        <PdfButton name={sheet.name} request={{ kind: 'invoice', order_number }} />
      </>
    );
    return (
      <PrintSheet title={sheet.name} backTo={orderPath(order_number)} actions={actions}>
        <SheetView sheet={sheet} />
      </PrintSheet>
    );
  }
  return (
    <Container size={900} py="xl">
      <Loaded query={query} errorTitle={UNAVAILABLE}>
        {() => (
          <Loaded query={order} errorTitle={UNAVAILABLE}>
            {(found) => <WhyNoInvoice order={found} />}
          </Loaded>
        )}
      </Loaded>
    </Container>
  );
}
