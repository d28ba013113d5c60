import { Container } from '@mantine/core';
import { IconReceiptOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { NoticePage } from '@/components/Notice';
import { PrintSheet } from '@/components/PrintSheet';
import { paths } from '@/lib/paths';
import { Invoice } from '../components/Invoice';
import { isImported } from '../order';
import { useOrder } from '../queries';
import { useOrderPath } from '../use-order-path';

const UNAVAILABLE = 'Not available at the moment';

export default function InvoicePage(): ReactElement {
  const query = useOrder(useParams().orderNumber);
  const orderPath = useOrderPath();
  const order = query.data;
  // Only the earlier books can print such an invoice as it was issued.
  if (order && isImported(order)) return <Navigate to={orderPath(order.order_number)} replace />;
  if (order) {
    return (
      <PrintSheet title={`Invoice ${order.invoice_number}`} backTo={orderPath(order.order_number)}>
        <Invoice order={order} />
      </PrintSheet>
    );
  }
  return (
    <Container size={900} py="xl">
      <Loaded query={query} errorTitle={UNAVAILABLE}>
        {() => (
          <NoticePage
            icon={IconReceiptOff}
            title={UNAVAILABLE}
            text="Your account has no invoice with this number."
            link={{ to: paths.orders, label: 'Back' }}
          />
        )}
      </Loaded>
    </Container>
  );
}
