import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { confirm } from '@/components/confirm';
import { Facts } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { FileImport, RemarkList, Working } from '@/features/file-import';
import { downloadCsv } from '@/lib/csv';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import {
  useClearSales,
  useImportSales,
  useSalesPlan,
  type SalesFile,
  type SalesPlan,
} from '../import/queries';
import { sales } from '../import/sales.schema';

const TEMPLATE = [Object.values(sales.columns).map(({ label }) => label)];

const rowsLeftOut = ({ problems }: SalesPlan): number =>
  problems.reduce((sum, { row_count }) => sum + row_count, 0);

function Outcome({ plan }: { plan: SalesPlan }): ReactElement {
  return (
    <Alert icon={<IconCircleCheck />} title="The past sales have been imported.">
      {countOf(plan.new_count + plan.changed_count, 'sale')} loaded, and{' '}
      {countOf(rowsLeftOut(plan), 'row')} left out. No balance has changed.
    </Alert>
  );
}

function Preview({
  file,
  onDone,
}: {
  file: SalesFile;
  onDone: (outcome: ReactNode) => void;
}): ReactElement {
  const apply = useImportSales(file);
  return (
    <Loaded
      query={useSalesPlan(file)}
      skeleton={<Working label="Comparing it with the shop" done={1} />}
      errorTitle="The preview could not be made"
    >
      {(plan) => (
        <Panel title="Preview">
          <Stack>
            <Text>
              A sale is one day’s total of one size for one customer. Nothing changes until you
              apply it.
            </Text>
            <Facts
              tight
              facts={[
                ['New sales', plan.new_count],
                ['Changed', plan.changed_count],
                ['Here already', plan.present_count],
                plan.old_count > 0 && ['Too old for a guide', plan.old_count],
              ]}
            />
            <RemarkList
              color="turmeric"
              title={`${countOf(rowsLeftOut(plan), 'row')} will be left out`}
              remarks={plan.problems.map(({ line, message, row_count }) => ({
                line,
                message: row_count > 1 ? `${message} (${countOf(row_count, 'row')})` : message,
              }))}
            />
            <Group justify="flex-end">
              <Button
                disabled={plan.new_count + plan.changed_count === 0}
                loading={apply.isPending}
                onClick={() =>
                  apply.mutate(plan.problems.length > 0, {
                    onSuccess: (done) => onDone(<Outcome plan={done} />),
                  })
                }
              >
                {plan.problems.length > 0 ? 'Import the rest' : 'Apply import'}
              </Button>
            </Group>
          </Stack>
        </Panel>
      )}
    </Loaded>
  );
}

export default function ImportSalesPage(): ReactElement {
  const clear = useClearSales();
  async function askToClear(): Promise<void> {
    const text =
      'Every sale that was imported from a file is removed. Orders placed here stay in the order guides.';
    if (
      await confirm({ title: 'Clear past sales', text, confirmLabel: 'Clear', isDestructive: true })
    )
      clear.mutate(undefined, {
        onSuccess: () => toast.success('The past sales have been cleared.'),
      });
  }
  return (
    <Page
      title="Import past sales"
      intro="What customers bought in the past year fills their order guides from the first day. It touches no balance. Import the products and customers first."
      crumbs={[{ label: 'Customers', to: paths.customers }, { label: 'Import past sales' }]}
      actions={
        <>
          <Button variant="subtle" color="red" onClick={() => void askToClear()}>
            Clear past sales
          </Button>
          <Button
            variant="default"
            leftSection={<IconDownload size={18} />}
            onClick={() => downloadCsv('past-sales.csv', TEMPLATE)}
          >
            Template
          </Button>
        </>
      }
    >
      <FileImport
        schema={sales}
        label="Past sales file"
        hint="CSV, XLSX, XLS or ODS, up to 20,000 rows. Load a longer history in parts."
      >
        {(file, onDone) => <Preview file={file} onDone={onDone} />}
      </FileImport>
    </Page>
  );
}
