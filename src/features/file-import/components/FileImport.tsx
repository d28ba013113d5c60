import { Button, Radio, Stack, Text } from '@mantine/core';
import { useIsMutating } from '@tanstack/react-query';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { Panel } from '@/components/Panel';
import type { FileSchema, Reading } from '../schema/types';
import { useTableFile, type Layout } from '../use-table-file';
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
  /** In place of the one choice that is kept for each kind of file. */
  layout?: Layout | null;
  /** The preview of a file that has no problem. `onDone` puts an outcome in the file's place. */
  children: (file: SoundFile<Values>, onDone: (outcome: ReactNode) => void) => ReactNode;
}

// More than this many would push the preview off the screen.
const MOST_COLUMNS_SHOWN = 12;

/** The steps that every import shares: choose a file, map its columns, and hear what is wrong. */
export function FileImport<Values>(props: Props<Values>): ReactElement {
  const { schema, label, hint, layout, children } = props;
  const { file, reading, readingId, isRecalled, progress, choose, remap, answer, clear } =
    useTableFile(schema, layout);
  const { columns } = schema;
  const [outcome, setOutcome] = useState<ReactNode>();
  const [isMapping, setIsMapping] = useState(
    !layout && Object.keys(columns).length <= MOST_COLUMNS_SHOWN,
  );
  const isBusy = useIsMutating() > 0;
  const needsLook =
    (isRecalled && !layout) ||
    (reading && !isSound(reading) && !reading.rows.length && !reading.questions);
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
            {layout === undefined && 'Where one is not in the file, the shop keeps what it has.'}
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
      {reading?.questions && (
        <Panel title="This file can be read in two ways">
          <Stack>
            {reading.questions.map((question) => (
              <Radio.Group
                key={question.id}
                label={question.text}
                value={question.answer ?? null}
                onChange={(value) => answer(question.id, value)}
              >
                {question.options.map((option) => (
                  <Radio key={option.value} {...option} disabled={isBusy} mt="xs" />
                ))}
              </Radio.Group>
            ))}
          </Stack>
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
