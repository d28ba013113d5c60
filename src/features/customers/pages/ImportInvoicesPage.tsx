import { Alert, Anchor, Box, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { Page } from '@/components/Page';
import { FileImport, PlanPreview } from '@/features/file-import';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { invoices } from '../import/invoices.schema';
import { PlanTable } from '../import/PlanTable';
import {
  useImportInvoices,
  useInvoicePlan,
  type InvoiceFile,
  type InvoicePlan,
} from '../import/queries';

const BY_CUSTOMER: Column<InvoicePlan['customers'][number]>[] = [
  { heading: 'Documents', kind: 'figure', cell: (row) => row.count },
  { heading: 'Balance', kind: 'figure', cell: (row) => <Money sen={row.total_sen} /> },
];

function Outcome({ plan }: { plan: InvoicePlan }): ReactElement {
  return (
    <Alert color="pandan" icon={<IconCircleCheck />} title="The open invoices have been imported.">
      {countOf(plan.invoice_count, 'invoice')} and {countOf(plan.credit_count, 'credit')},{' '}
      {formatMoney(plan.invoices_sen + plan.credits_sen)} in all.{' '}
      <Anchor component={Link} to={paths.receivables} inherit>
        See the receivables
      </Anchor>
      .
    </Alert>
  );
}

interface PreviewProps {
  file: InvoiceFile;
  onDone: (outcome: ReactNode) => void;
}

function Preview({ file, onDone }: PreviewProps): ReactElement {
  const dates = file.reading.rows.map(({ invoice_date }) => invoice_date).sort();
  return (
    <PlanPreview
      query={useInvoicePlan(file)}
      apply={useImportInvoices(file)}
      changesAnything={(plan) => plan.invoice_count + plan.credit_count > 0}
      onApplied={(plan) => onDone(<Outcome plan={plan} />)}
    >
      {(plan) => (
        <>
          <Box maw="28rem">
            <Figures
              facts={[
                [countOf(plan.invoice_count, 'new invoice'), <Money sen={plan.invoices_sen} />],
                [countOf(plan.credit_count, 'new credit'), <Money sen={plan.credits_sen} />],
                plan.present_count > 0 && [
                  `${plan.present_count.toLocaleString('en')} here already`,
                  <Money sen={plan.present_sen} />,
                ],
                ['Total of the file', <Money sen={plan.file_total_sen} />],
              ]}
            />
          </Box>
          <Alert color="turmeric" title="Check this total against the old books">
            <Text inherit>
              Once imported, a document stays on the books: a wrong one is withdrawn and imported
              again. Read day first, the dates run from {formatDate(dates[0])} to{' '}
              {formatDate(dates.at(-1))}. Each credit goes against its customer&apos;s oldest
              invoice.
            </Text>
          </Alert>
          <PlanTable title="By customer" columns={BY_CUSTOMER} rows={plan.customers} />
        </>
      )}
    </PlanPreview>
  );
}

export default function ImportInvoicesPage(): ReactElement {
  return (
    <Page
      title="Import open invoices"
      intro="Each row is an unpaid invoice from the old books, or with a minus sign an unused credit. Import the customers first, then all of their invoices in one file."
      crumbs={[{ label: 'Customers', to: paths.customers }, { label: 'Import open invoices' }]}
    >
      <FileImport
        schema={invoices}
        label="Open invoices file"
        hint="CSV, XLSX, XLS or ODS from the accounting system, up to 20,000 rows."
      >
        {(file, onDone) => <Preview file={file} onDone={onDone} />}
      </FileImport>
    </Page>
  );
}
