import { Alert, Button, Text } from '@mantine/core';
import { IconBasket } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ConfirmDialog } from '@/components/ConfirmDialog';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { RefillNotice, useCart } from '@/features/cart';
import { PendingPayments } from '@/features/payments';
import { paths } from '@/lib/paths';
import { DeliveryOptions } from '../components/DeliveryOptions';
import { OrderList } from '../components/OrderList';
import { OrderReferences } from '../components/OrderReferences';
import { PayButtons } from '../components/PayButtons';
import { Summary } from '../components/Summary';
import { useCheckout, type Checkout } from '../use-checkout';
import { useCheckoutForm } from '../use-checkout-form';

function NewTotalDialog({ checkout }: { checkout: Checkout }): ReactElement {
  const { formerTotalSen, quote } = checkout;
  return (
    <ConfirmDialog
      opened={formerTotalSen !== undefined && !quote.isFetching}
      title="The total has changed"
      confirmLabel="Confirm new total"
      onConfirm={checkout.confirmNewTotal}
      onCancel={checkout.declineNewTotal}
    >
      A price, the stock or your cart has changed. The total was <Money sen={formerTotalSen} /> and
      is now{' '}
      <strong>
        <Money sen={quote.data?.total_sen} />
      </strong>
      . Nothing has been ordered yet.
    </ConfirmDialog>
  );
}

const scrollIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'center' });

function UnknownOutcome({ onTryAgain }: { onTryAgain: () => void }): ReactElement {
  return (
    <Alert color="red" title="We could not confirm your order" mb="md" ref={scrollIntoView}>
      <Text size="sm" mb="xs">
        It may or may not have reached us. Trying again is safe: this cart can only be ordered once.
      </Text>
      <Button color="red" onClick={onTryAgain}>
        Try again
      </Button>
    </Alert>
  );
}

export default function CheckoutPage(): ReactElement {
  const cart = useCart();
  const form = useCheckoutForm();
  const checkout = useCheckout(form);

  const summary = (
    <Panel title="Summary">
      <Loaded query={checkout.quote} skeleton={<SkeletonRows count={7} height={44} />}>
        {(quote) => (
          <Summary quote={quote} isDelivery={form.isDelivery} days={form.day ?? quote}>
            <PayButtons quote={quote} checkout={checkout} />
          </Summary>
        )}
      </Loaded>
    </Panel>
  );
  const empty = (
    <Notice icon={IconBasket} title="No items in cart">
      <Button component={Link} to={paths.market}>
        Go to the market
      </Button>
    </Notice>
  );

  return (
    <Page
      title="Proceed to payment"
      crumbs={[{ label: 'Cart', to: paths.cart }, { label: 'Checkout' }]}
    >
      {checkout.isOutcomeUnknown && <UnknownOutcome onTryAgain={checkout.tryAgain} />}
      <RefillNotice />
      <PendingPayments />
      <Loaded query={cart}>
        {(items) =>
          items.length === 0 ? (
            !checkout.busyWith && !checkout.isOutcomeUnknown && empty
          ) : (
            <WithSidebar sidebar={summary}>
              <DeliveryOptions form={form} addressError={checkout.addressError} />
              <OrderList items={items} />
              <OrderReferences form={form} />
            </WithSidebar>
          )
        }
      </Loaded>
      <NewTotalDialog checkout={checkout} />
      {checkout.paymentScreens}
    </Page>
  );
}
