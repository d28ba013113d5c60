import { Alert, Anchor } from '@mantine/core';
import { useRef, type ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { OrderingFor } from '@/features/auth';
import { CartLines, useCart } from '@/features/cart';
import { CustomerNotFound, useCustomer, type Customer } from '@/features/customers';
import { paths } from '@/lib/paths';
import { AddItems } from '../components/AddItems';
import { CheckoutAlerts } from '../components/CheckoutAlerts';
import { DeliveryOptions } from '../components/DeliveryOptions';
import { OrderReferences } from '../components/OrderReferences';
import { PlaceOrder } from '../components/PlaceOrder';
import { SubstitutesChoice } from '../components/SubstitutesChoice';
import { Summary } from '../components/Summary';
import { useCheckout } from '../use-checkout';
import { useCheckoutForm } from '../use-checkout-form';

function OrderForm({ customer }: { customer: Customer }): ReactElement {
  const form = useCheckoutForm();
  const checkout = useCheckout(form, { followsCart: true });
  const itemsRef = useRef<HTMLDivElement>(null);

  const summary = (
    <Panel title="Summary">
      <Loaded query={checkout.quote} skeleton={<SkeletonRows count={7} height={44} />}>
        {(quote) => (
          <Summary quote={quote} isDelivery={form.isDelivery} days={form.day ?? quote}>
            <PlaceOrder
              quote={quote}
              form={form}
              checkout={checkout}
              isOnHold={customer.is_on_hold}
            />
          </Summary>
        )}
      </Loaded>
    </Panel>
  );
  return (
    <>
      {customer.is_on_hold && (
        <Alert color="red" title="This customer is on hold" mb="md">
          No order can be placed until you{' '}
          <Anchor component={Link} to={paths.customer(customer.id, 'terms')} inherit>
            lift the hold
          </Anchor>
          .
        </Alert>
      )}
      <CheckoutAlerts checkout={checkout} />
      <WithSidebar sidebar={summary}>
        <DeliveryOptions form={form} addressError={checkout.addressError} />
        <div ref={itemsRef} style={{ scrollMarginTop: '5rem' }}>
          <AddItems
            addressId={(form.isDelivery && form.addressId) || undefined}
            onAdded={() => itemsRef.current?.scrollIntoView()}
          />
        </div>
        <Loaded query={useCart()} skeleton={null}>
          {(items) => <CartLines items={items} empty={null} />}
        </Loaded>
        <SubstitutesChoice form={form} />
        <OrderReferences form={form} />
      </WithSidebar>
    </>
  );
}

export default function OrderForCustomerPage(): ReactElement {
  const { customerId = '' } = useParams();
  const query = useCustomer(customerId);
  const name = query.data?.business_name ?? 'a customer';

  function content(customer: Customer | null): ReactElement {
    if (!customer) return <CustomerNotFound />;
    if (customer.status !== 'approved') {
      return <Alert color="turmeric">Only an approved customer can be ordered for.</Alert>;
    }
    return (
      <OrderingFor key={customerId} value={customer}>
        <OrderForm customer={customer} />
      </OrderingFor>
    );
  }

  return (
    <Page
      title={`Order for ${name}`}
      intro="At their prices and under their rules. Their own cart is not touched."
      crumbs={[
        { label: 'Customers', to: paths.customers },
        { label: query.data?.business_name ?? 'Customer', to: paths.customer(customerId) },
        { label: 'New order' },
      ]}
    >
      <Loaded query={query}>{content}</Loaded>
    </Page>
  );
}
