import { Button, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useIsMutating } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { ColumnMapper } from '@/components/table-file/ColumnMapper';
import { FilePicker } from '@/components/table-file/FilePicker';
import { RemarkList } from '@/components/table-file/RemarkList';
import { useTableFile } from '@/components/table-file/use-table-file';
import { Working } from '@/components/table-file/Working';
import { catalogue } from '@/lib/table-file/schemas/catalogue';
import { countOf } from '@/lib/words';
import { ImportOutcome } from '../components/ImportOutcome';
import { ImportPreview } from '../components/ImportPreview';
import type { Outcome } from '../preview';
import { useExportPrices } from '../queries';

export default function ImportPricesPage(): ReactElement {
  const { file, reading, readingId, progress, choose, remap, clear } = useTableFile('catalogue');
  const [outcome, setOutcome] = useState<Outcome>();
  const exportPrices = useExportPrices();
  const isBusy = useIsMutating() > 0;
  const errors = reading?.problems.filter(({ isWarning }) => !isWarning) ?? [];
  const warnings = reading?.problems.filter(({ isWarning }) => isWarning) ?? [];

  return (
    <Page
      title="Import Prices"
      intro="Each row is one price, with its code, size and price tag. Export the current list to see the layout."
      actions={
        <Button
          variant="default"
          leftSection={<IconDownload size={18} />}
          loading={exportPrices.isPending}
          onClick={() => exportPrices.mutate()}
        >
          Export
        </Button>
      }
    >
      <Stack>
        {!file && outcome && <ImportOutcome outcome={outcome} />}
        <FilePicker label="Price list file" chosen={file} disabled={isBusy} onChoose={choose} />
        {reading && reading.headings.length > 0 && (
          <Panel title="Columns">
            <Text size="sm" c="dimmed" mb="sm">
              Where a column is not in the file, the shop keeps what it has.
            </Text>
            <ColumnMapper
              columns={catalogue.columns}
              headings={reading.headings}
              mapping={reading.mapping}
              disabled={isBusy}
              onChange={remap}
            />
          </Panel>
        )}
        {progress !== undefined && <Working label="Reading the file" done={progress} />}
        {file && reading && readingId && (
          <>
            <RemarkList
              color="red"
              title={`Correct ${countOf(errors.length, 'problem')} to go on`}
              remarks={errors}
            />
            <RemarkList color="turmeric" title="Worth checking" remarks={warnings} />
            <RemarkList color="gray" title="Passed over" remarks={reading.notes} />
            {errors.length === 0 && (
              <ImportPreview
                key={readingId}
                file={{ id: readingId, name: file.name, reading }}
                onApplied={(applied) => {
                  setOutcome(applied);
                  clear();
                }}
              />
            )}
          </>
        )}
      </Stack>
    </Page>
  );
}
