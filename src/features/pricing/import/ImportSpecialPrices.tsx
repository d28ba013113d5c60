import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Facts } from '@/components/Facts';
import { FileImport, PlanPreview } from '@/features/file-import';
import { downloadCsv } from '@/lib/csv';
import { formatMoney } from '@/lib/money';
import { countOf } from '@/lib/words';
import { daysOf, minimumOf } from '../wording';
import { useImportPrices, usePricesPlan, type PlannedPrice, type PricesFile } from './queries';
import { specialPrices } from './special-prices.schema';

const TEMPLATE = [Object.values(specialPrices.columns).map(({ label }) => label)];

const COLUMNS: Column<PlannedPrice>[] = [
  { heading: 'Line', kind: 'wide', cell: ({ line }) => line },
  { heading: 'Product', kind: 'title', cell: ({ description, uom }) => `${description} · ${uom}` },
  { heading: 'For', kind: 'text', cell: ({ holder_name }) => holder_name },
  { heading: 'Quantity', cell: ({ min_quantity }) => minimumOf(min_quantity) },
  { heading: 'Deliveries', cell: daysOf },
  { heading: 'Was', kind: 'figure', cell: ({ old_sen }) => formatMoney(old_sen) },
  {
    heading: 'Price',
    kind: 'figure',
    cell: ({ price_sen, is_weighed, is_fixed }) =>
      formatMoney(price_sen) + (is_weighed ? '/kg' : '') + (is_fixed ? ', fixed' : ''),
  },
];

function Preview({
  file,
  onDone,
}: {
  file: PricesFile;
  onDone: (outcome: ReactNode) => void;
}): ReactElement {
  return (
    <PlanPreview
      query={usePricesPlan(file)}
      apply={useImportPrices(file)}
      changesAnything={({ new_count, changed_count }) => new_count + changed_count > 0}
      onApplied={({ new_count, changed_count }) =>
        onDone(
          <Alert icon={<IconCircleCheck />} title="The special prices have been imported.">
            {countOf(new_count, 'price')} added and {changed_count.toLocaleString('en')} changed.
          </Alert>,
        )
      }
    >
      {({ new_count, changed_count, present_count, sample }) => (
        <>
          <Facts
            tight
            facts={[
              ['New', new_count],
              ['Changed', changed_count],
              ['Here already', present_count],
            ]}
          />
          {sample.length > 0 && (
            <DataTable
              label="Prices that change"
              columns={COLUMNS}
              rows={sample}
              rowKey={({ line }) => line}
            />
          )}
          {sample.length < new_count + changed_count && (
            <Text size="sm" c="dimmed">
              And {(new_count + changed_count - sample.length).toLocaleString('en')} more.
            </Text>
          )}
        </>
      )}
    </PlanPreview>
  );
}

export function ImportSpecialPrices(): ReactElement {
  return (
    <Stack>
      <Group justify="space-between">
        <Text c="dimmed" flex="1 1 20rem">
          Each row names a customer’s code, a group or a price tag. It replaces a price with the
          same size, quantity and first day, and leaves the rest alone.
        </Text>
        <Button
          variant="default"
          leftSection={<IconDownload size={18} />}
          onClick={() => downloadCsv('special-prices.csv', TEMPLATE)}
        >
          Template
        </Button>
      </Group>
      <FileImport
        schema={specialPrices}
        label="Special prices file"
        hint="CSV, XLSX, XLS or ODS, up to 20,000 rows."
      >
        {(file, onDone) => <Preview file={file} onDone={onDone} />}
      </FileImport>
    </Stack>
  );
}
