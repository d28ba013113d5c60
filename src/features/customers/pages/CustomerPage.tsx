import { Button, Group } from '@mantine/core';
import { Fragment, type ReactElement } from 'react';
import { Link, Navigate, useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { SectionNav } from '@/components/SectionNav';
import { CustomerAddresses } from '@/features/addresses';
import { AuditEntries } from '@/features/audit';
import { DocumentList } from '@/features/documents';
import { CustomerAccount, StatementMonths } from '@/features/ledger';
import { paths } from '@/lib/paths';
import { CustomerNotFound } from '../components/CustomerNotFound';
import { StandingBadge } from '../components/StandingBadge';
import { useCustomer, type Customer } from '../queries';
import { Logins } from '../sections/Logins';
import { Orders } from '../sections/Orders';
import { Terms } from '../sections/Terms';

const SECTIONS: { slug: string; label: string; show: (customer: Customer) => ReactElement }[] = [
  { slug: '', label: 'Account', show: ({ id }) => <CustomerAccount customerId={id} /> },
  { slug: 'terms', label: 'Terms', show: (customer) => <Terms customer={customer} /> },
  {
    slug: 'addresses',
    label: 'Addresses',
    show: ({ id }) => <CustomerAddresses customerId={id} />,
  },
  { slug: 'logins', label: 'Logins', show: (customer) => <Logins customer={customer} /> },
  {
    slug: 'documents',
    label: 'Documents',
    show: ({ id }) => (
      <Panel title="Documents">
        <DocumentList userId={id} customerId={id} />
      </Panel>
    ),
  },
  { slug: 'orders', label: 'Orders', show: ({ id }) => <Orders customerId={id} /> },
  {
    slug: 'statements',
    label: 'Statements',
    show: ({ id }) => (
      <StatementMonths
        customerId={id}
        pathOf={(month, year) => paths.customerStatement(id, month, year)}
      />
    ),
  },
  { slug: 'history', label: 'History', show: ({ id }) => <AuditEntries customerId={id} /> },
];

export default function CustomerPage(): ReactElement {
  const { customerId = '', section = '' } = useParams();
  const query = useCustomer(customerId);
  const current = SECTIONS.find(({ slug }) => slug === section);
  if (!current) return <Navigate to={paths.customer(customerId)} replace />;

  const found = query.data;
  const title = found?.business_name ?? 'Customer';
  const summary = found && (
    <Group gap="xs">
      {[found.customer_code, found.term_description, found.price_tag].filter(Boolean).join(' · ')}
      <StandingBadge customer={found} />
    </Group>
  );
  const newOrder = found?.status === 'approved' && (
    <Button component={Link} to={paths.orderFor(customerId)}>
      New order
    </Button>
  );
  return (
    <Page
      title={title}
      intro={summary}
      actions={newOrder}
      crumbs={[{ label: 'Customers', to: paths.customers }, { label: title }]}
    >
      <Loaded query={query}>
        {(customer) =>
          customer ? (
            <Fragment key={customerId}>
              <SectionNav
                label="Customer"
                sections={SECTIONS}
                current={section}
                pathOf={(slug) => paths.customer(customerId, slug)}
              />
              {current.show(customer)}
            </Fragment>
          ) : (
            <CustomerNotFound />
          )
        }
      </Loaded>
    </Page>
  );
}
