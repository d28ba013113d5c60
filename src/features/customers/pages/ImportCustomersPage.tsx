import { Alert, Badge, Checkbox } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Column } from '@/components/DataTable';
import { Facts } from '@/components/Facts';
import { Money } from '@/components/Money';
import { Page } from '@/components/Page';
import { Details } from '@/features/audit';
import { LinkTo } from '@/features/auth';
import { FileImport, PlanPreview } from '@/features/file-import';
import { UnknownCodes } from '@/features/settings';
import { paths } from '@/lib/paths';
import { customers } from '../import/customers.schema';
import { PlanTable } from '../import/PlanTable';
import {
  useCustomerPlan,
  useImportCustomers,
  type CustomerFile,
  type CustomerPlan,
} from '../import/queries';

const ADDED: Column<CustomerPlan['added'][number]>[] = [
  {
    heading: 'Terms',
    cell: ({ term, is_on_hold }) => (
      <>
        {term} {is_on_hold && <Badge color="red">On hold</Badge>}
      </>
    ),
  },
  { heading: 'Price tag', cell: (row) => row.price_tag },
  { heading: 'Enforced limit', kind: 'figure', cell: (row) => <Money sen={row.limit_sen} /> },
];

const CHANGED: Column<CustomerPlan['changed'][number]>[] = [
  { heading: 'Change', kind: 'prose', cell: (row) => <Details lines={row.lines} /> },
];

const countsOf = (plan: CustomerPlan): [string, number][] => [
  ['New customers', plan.added.length],
  ['Changed customers', plan.changed.length],
  ['New addresses', plan.addresses_added],
  ['Changed addresses', plan.addresses_changed],
  ['Staff form entries', plan.lookup_changes],
];

function Outcome({ plan }: { plan: CustomerPlan }): ReactElement {
  const counts = countsOf(plan).filter(([, count]) => count);
  return (
    <Alert color="pandan" icon={<IconCircleCheck />} title="The customer list has been imported.">
      {counts.map(([label, count]) => `${label}: ${count.toLocaleString('en')}. `)}
      Next:{' '}
      <LinkTo to={paths.importInvoices} inherit>
        Import what they owe
      </LinkTo>
      ,{' '}
      <LinkTo to={paths.importSales} inherit>
        what they have bought
      </LinkTo>
      , and{' '}
      <LinkTo to={paths.invitations} inherit>
        invite them
      </LinkTo>
      .
    </Alert>
  );
}

interface PreviewProps {
  file: CustomerFile;
  onDone: (outcome: ReactNode) => void;
}

function Preview({ file, onDone }: PreviewProps): ReactElement {
  const [withAccounts, setWithAccounts] = useState(true);
  const apply = useImportCustomers(file, withAccounts);
  return (
    <>
      <Checkbox
        radius="sm"
        label="Create and update customer accounts"
        description="Untick to fill only the staff form's list of existing customers."
        checked={withAccounts}
        disabled={apply.isPending}
        onChange={() => setWithAccounts(!withAccounts)}
      />
      <PlanPreview
        query={useCustomerPlan(file, withAccounts)}
        apply={apply}
        changesAnything={(plan) => countsOf(plan).some(([, count]) => count)}
        onApplied={(plan) => onDone(<Outcome plan={plan} />)}
      >
        {(plan) => (
          <>
            <Facts
              tight
              facts={[
                ['In the file', plan.customer_count],
                ...countsOf(plan),
                plan.new_agents.length > 0 && ['New agents', plan.new_agents.join(', ')],
                plan.new_control_accounts.length > 0 && [
                  'New control accounts',
                  plan.new_control_accounts.join(', '),
                ],
              ]}
            />
            {withAccounts && (
              <Alert color="gray" title="CREDITLIMIT becomes the limit that checkout enforces">
                The accounting system&apos;s OVERDUELIMIT covers only late debt, so it is not used.
                Here, any invoice past due stops further credit.
              </Alert>
            )}
            <PlanTable title="New customers" columns={ADDED} rows={plan.added} />
            <PlanTable title="Changed customers" columns={CHANGED} rows={plan.changed} />
          </>
        )}
      </PlanPreview>
    </>
  );
}

export default function ImportCustomersPage(): ReactElement {
  return (
    <Page
      title="Import customers"
      intro="Each row is one branch, under its customer's code. Customers arrive approved, with their addresses deliverable. Importing again updates them."
      crumbs={[{ label: 'Customers', to: paths.customers }, { label: 'Import customers' }]}
    >
      <FileImport
        schema={customers}
        label="Customer list file"
        hint="CSV, XLSX, XLS or ODS from the accounting system, up to 5,000 rows."
      >
        {(file, onDone) => (
          <UnknownCodes rows={file.reading.rows}>
            {(unknown) => (
              <Preview file={{ ...file, id: `${file.id} ${unknown}` }} onDone={onDone} />
            )}
          </UnknownCodes>
        )}
      </FileImport>
    </Page>
  );
}
