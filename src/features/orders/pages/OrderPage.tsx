import { Alert, Button, Divider, Stack } from '@mantine/core';
import { IconCircleCheck, IconFileInvoice, IconReceiptOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link, useLocation, useParams } from 'react-router-dom';
import { Facts, Figures } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { NoticePage } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { PaymentsReceived } from '@/features/payments';
import { formatDate, formatDateTime, formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { inWords } from '@/lib/words';
import { CreditFigures } from '../components/CreditFigures';
import { OrderLines, OrderTotals } from '../components/OrderLines';
import { PayInvoicesButton } from '../components/PayInvoicesButton';
import { PaymentBadge } from '../components/PaymentBadge';
import { invoiceLabel, type OrderWithLines } from '../order';
import { useOrder } from '../queries';

function OrderDetails({ order }: { order: OrderWithLines }): ReactElement {
  const { ship_to, processing_date, delivery_date, fulfilment_status, po_reference, note } = order;
  return (
    <Panel title="Order details">
      <Facts
        facts={[
          ['Ordered', formatDateTime(order.date_created)],
          processing_date !== null && ['Processing day', formatDay(processing_date)],
          delivery_date !== null && [
            ship_to ? 'Delivery by' : 'Ready by',
            formatDay(delivery_date),
          ],
          ship_to
            ? ['Deliver to', `${ship_to.outlet_name}\n${ship_to.address}`]
            : ['Pick up at', order.seller.address],
          ship_to !== null && ['Contact', `${ship_to.person_in_charge}\n${ship_to.phone_number}`],
          fulfilment_status !== null && ['Progress', inWords(fulfilment_status)],
          po_reference !== null && ['Purchase-order reference', po_reference],
          note !== null && ['Note', note],
        ]}
      />
    </Panel>
  );
}

function Payment({ order }: { order: OrderWithLines }): ReactElement {
  return (
    <Panel title="Payment summary" action={<PaymentBadge order={order} />}>
      <Stack>
        <OrderTotals order={order} />
        <PaymentsReceived orderNumber={order.order_number} />
        {order.due_sen > 0 && (
          <>
            <Divider />
            <Figures
              plain
              facts={[
                [
                  'Still to pay',
                  <strong>
                    <Money sen={order.due_sen} />
                  </strong>,
                ],
                ['Due', formatDate(order.due_date)],
              ]}
            />
            <PayInvoicesButton orders={[order]}>Pay now</PayInvoicesButton>
          </>
        )}
      </Stack>
    </Panel>
  );
}

export default function OrderPage(): ReactElement {
  const query = useOrder(useParams().orderNumber);
  const arrival = useLocation().state as { justPlaced?: boolean } | null;
  const order = query.data;
  if (order === null) {
    return (
      <NoticePage
        icon={IconReceiptOff}
        title="Order not found"
        text="Your account has no order with this number."
      >
        <Button component={Link} to={paths.orders}>
          See all your orders
        </Button>
      </NoticePage>
    );
  }

  const title = order ? `Order ${invoiceLabel(order)}` : 'Order';
  const invoiceLink = order && (
    <Button
      component={Link}
      to={paths.invoice(order.order_number)}
      variant="default"
      leftSection={<IconFileInvoice size={18} />}
    >
      View/Print Invoice
    </Button>
  );
  return (
    <Page
      title={title}
      crumbs={[{ label: 'Orders', to: paths.orders }, { label: title }]}
      actions={invoiceLink}
    >
      {arrival?.justPlaced && (
        <Alert
          icon={<IconCircleCheck />}
          title="Thank you. Your order has been placed."
          mb="md"
          role="status"
        />
      )}
      <Loaded query={query}>
        {(loaded) =>
          loaded && (
            <WithSidebar
              sidebarFirst={loaded.due_sen > 0 && !arrival?.justPlaced}
              sidebar={
                <>
                  <Payment order={loaded} />
                  {loaded.due_sen > 0 && (
                    <Panel title="Your account">
                      <CreditFigures />
                    </Panel>
                  )}
                </>
              }
            >
              <OrderDetails order={loaded} />
              <Panel title="Order List">
                <OrderLines lines={loaded.lines} />
              </Panel>
            </WithSidebar>
          )
        }
      </Loaded>
    </Page>
  );
}
