import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Facts } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { FileImport, RemarkList, Working } from '@/features/file-import';
import { countOf } from '@/lib/words';
import { shownFigure } from './figures';
import {
  useImportStock,
  useStockPlan,
  type PlannedCount,
  type StockFile,
  type StockPlan,
} from './queries';
import { stock } from './stock.schema';

const COLUMNS: Column<PlannedCount>[] = [
  { heading: 'Code', cell: ({ code }) => code },
  { heading: 'Product', kind: 'title', cell: ({ description }) => description },
  { heading: 'On the shelf now', kind: 'figure', cell: ({ on_shelf }) => shownFigure(on_shelf) },
  { heading: 'In the file', kind: 'figure', cell: ({ in_file }) => shownFigure(in_file) },
  {
    heading: 'Taken off',
    kind: 'figure',
    cell: ({ in_transit }) => shownFigure(in_transit || null),
  },
  {
    heading: 'Becomes',
    kind: 'figure',
    cell: ({ quantity, unit }) => <b>{`${shownFigure(quantity)} ${unit}`}</b>,
  },
];

const outcomeOf = ({ product_count, problems }: StockPlan): ReactElement => (
  <Alert icon={<IconCircleCheck />} title="The stock has been imported.">
    {countOf(product_count, 'product')} counted, and {countOf(problems.length, 'row')} left out.
  </Alert>
);

function Preview({
  file,
  onDone,
}: {
  file: StockFile;
  onDone: (outcome: ReactNode) => void;
}): ReactElement {
  const [isFromAccounts, setIsFromAccounts] = useState(true);
  const query = useStockPlan(file, isFromAccounts);
  const apply = useImportStock(file, isFromAccounts);
  return (
    <Panel title="Preview">
      <Stack>
        <Checkbox
          label="This file is from the accounting system"
          description="It still counts goods that were packed here and not yet exported, so they are taken off. Untick it for a count of the shelves."
          checked={isFromAccounts}
          onChange={() => setIsFromAccounts(!isFromAccounts)}
        />
        <Loaded
          query={query}
          skeleton={<Working label="Comparing it with the shop" done={1} />}
          errorTitle="The preview could not be made"
        >
          {(plan) => (
            <>
              <Facts
                tight
                facts={[
                  ['Products', plan.product_count],
                  ['Counted for the first time', plan.new_count],
                  ['Changed', plan.changed_count],
                  plan.absent_count > 0 && ['Not in the file, and kept', plan.absent_count],
                ]}
              />
              <RemarkList
                color="turmeric"
                title={`${countOf(plan.problems.length, 'row')} will be left out`}
                remarks={plan.problems}
              />
              <Group justify="flex-end">
                <Button
                  disabled={plan.product_count === 0}
                  loading={apply.isPending}
                  onClick={() =>
                    apply.mutate(plan.problems.length > 0, {
                      onSuccess: (done) => onDone(outcomeOf(done)),
                    })
                  }
                >
                  {plan.problems.length > 0 ? 'Import the rest' : 'Apply import'}
                </Button>
              </Group>
              {plan.sample.length < plan.product_count && (
                <Text size="sm" c="dimmed">
                  The {plan.sample.length} that change most:
                </Text>
              )}
              {plan.sample.length > 0 && (
                <DataTable
                  label="Counts"
                  columns={COLUMNS}
                  rows={plan.sample}
                  rowKey={({ code }) => code}
                />
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </Panel>
  );
}

export function ImportStock(): ReactElement {
  return (
    <FileImport
      schema={stock}
      label="Stock file"
      hint="CSV, XLSX, XLS or ODS with a product code and a quantity, up to 20,000 rows."
    >
      {(file, onDone) => <Preview file={file} onDone={onDone} />}
    </FileImport>
  );
}
