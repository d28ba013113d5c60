import { Alert } from '@mantine/core';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { CustomerNotFound, useCustomer, type Customer } from '@/features/customers';
import { paths } from '@/lib/paths';
import { picked } from '../draft';
import { useDrafts } from '../use-drafts';

function ToDesk({ customer: { id, business_name } }: { customer: Customer }): null {
  const navigate = useNavigate();
  const { drafts, open, start } = useDrafts();
  const go = useEffectEvent(() => {
    const unfinished = drafts.findLast(({ customer }) => customer.chosen?.id === id);
    if (unfinished) open(unfinished.id);
    else start({ customer: picked({ id, name: business_name ?? '' }) });
    void navigate(paths.desk, { replace: true });
  });
  useEffect(() => go(), []);
  return null;
}

/** Opens the desk at this customer's unfinished order, or at a new one. */
export default function OrderForCustomerPage(): ReactElement {
  return (
    <Page title="Order for a customer">
      <Loaded query={useCustomer(useParams().customerId)}>
        {(customer) => {
          if (!customer) return <CustomerNotFound />;
          if (customer.status === 'approved') return <ToDesk customer={customer} />;
          return <Alert color="turmeric">Only an approved customer can be ordered for.</Alert>;
        }}
      </Loaded>
    </Page>
  );
}
