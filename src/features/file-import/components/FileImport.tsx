import { Button, Stack, Text } from '@mantine/core';
import { useIsMutating } from '@tanstack/react-query';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { Panel } from '@/components/Panel';
import type { FileSchema, Reading } from '../schema/types';
import { useTableFile } from '../use-table-file';
import { ColumnMapper } from './ColumnMapper';
import { FilePicker } from './FilePicker';
import { isSound, Remarks } from './Remarks';
import { Working } from './Working';

export interface SoundFile<Values> {
  /** Differs for every reading. */
  id: string;
  name: string;
  reading: Reading<Values>;
}

interface Props<Values> {
  schema: FileSchema<Values>;
  label: string;
  hint?: string;
  /** The preview of a file that has no problem. `onDone` puts an outcome in the file's place. */
  children: (file: SoundFile<Values>, onDone: (outcome: ReactNode) => void) => ReactNode;
}

// More than this many would push the preview off the screen.
const MOST_COLUMNS_SHOWN = 12;

/** The steps that every import shares: choose a file, map its columns, and hear what is wrong. */
export function FileImport<Values>(props: Props<Values>): ReactElement {
  const { schema, label, hint, children } = props;
  const { file, reading, readingId, isRecalled, progress, choose, remap, clear } =
    useTableFile(schema);
  const { columns } = schema;
  const [outcome, setOutcome] = useState<ReactNode>();
  const [isMapping, setIsMapping] = useState(Object.keys(columns).length <= MOST_COLUMNS_SHOWN);
  const isBusy = useIsMutating() > 0;
  const needsLook = isRecalled || (reading && !isSound(reading) && !reading.rows.length);
  if (needsLook && !isMapping) setIsMapping(true);

  function finish(shown: ReactNode): void {
    setOutcome(shown);
    clear();
  }

  const change = !isMapping && (
    <Button variant="default" onClick={() => setIsMapping(true)}>
      Choose them yourself
    </Button>
  );
  return (
    <Stack>
      {!file && outcome}
      <FilePicker label={label} chosen={file} hint={hint} disabled={isBusy} onChoose={choose} />
      {reading && reading.headings.length > 0 && (
        <Panel title="Columns" action={change}>
          <Text size="sm" c="dimmed" mb={isMapping ? 'sm' : 0}>
            {isRecalled
              ? 'They are matched as you last chose.'
              : 'Each is recognised by its heading.'}{' '}
            Where one is not in the file, the shop keeps what it has.
          </Text>
          {isMapping && (
            <ColumnMapper
              columns={columns}
              headings={reading.headings}
              mapping={reading.mapping}
              disabled={isBusy}
              onChange={remap}
            />
          )}
        </Panel>
      )}
      {progress !== undefined && <Working label="Reading the file" done={progress} />}
      {file && reading && readingId && (
        <Fragment key={readingId}>
          <Remarks reading={reading} />
          {isSound(reading) && children({ id: readingId, name: file.name, reading }, finish)}
        </Fragment>
      )}
    </Stack>
  );
}
