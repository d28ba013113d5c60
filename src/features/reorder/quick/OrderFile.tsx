import { Button, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import {
  ColumnMapper,
  FilePicker,
  isSound,
  Remarks,
  useTableFile,
  Working,
} from '@/features/file-import';
import { downloadCsv } from '@/lib/csv';
import { parseWeight } from '@/lib/weights';
import { countOf } from '@/lib/words';
import { isInKilograms, order, type OrderValues } from './order.schema';
import { sizeOf, type WantedLine } from './read-line';

const TEMPLATE = [Object.values(order.columns).map(({ label }) => label)];

function wantedLine(row: OrderValues): WantedLine {
  const { code, uom, quantity } = row;
  const size = uom ? (sizeOf(uom) ?? uom) : undefined;
  return {
    text: [code, 'x', quantity, size].filter(Boolean).join(' '),
    query: code,
    uom: size,
    quantity: Number.isInteger(quantity) ? quantity : undefined,
    grams: isInKilograms(row) ? parseWeight(String(quantity)) : undefined,
  };
}

export function OrderFile({ onRead }: { onRead: (lines: WantedLine[]) => void }): ReactElement {
  const { file, reading, progress, choose, remap } = useTableFile(order);
  const template = (
    <Button
      variant="subtle"
      leftSection={<IconDownload size={18} />}
      onClick={() => downloadCsv('order.csv', TEMPLATE)}
    >
      Template
    </Button>
  );
  return (
    <Panel title="Or use a spreadsheet" action={template}>
      <Stack>
        <FilePicker
          label="Order file"
          chosen={file}
          hint="CSV, XLSX, XLS or ODS with a code, size and quantity on each row. Rows with no quantity are left out."
          onChoose={choose}
        />
        {progress !== undefined && <Working label="Reading the file" done={progress} />}
        {reading && progress === undefined && (
          <>
            {reading.headings.length > 0 && (
              <ColumnMapper
                columns={order.columns}
                headings={reading.headings}
                mapping={reading.mapping}
                onChange={remap}
              />
            )}
            <Remarks reading={reading} />
            {isSound(reading) && (
              <Button size="md" onClick={() => onRead(reading.rows.map(wantedLine))}>
                Check its {countOf(reading.rows.length, 'line')}
              </Button>
            )}
          </>
        )}
      </Stack>
    </Panel>
  );
}
