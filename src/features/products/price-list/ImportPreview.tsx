import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { OutdatedNotice, RemarkList, Working } from '@/features/file-import';
import { hasCode } from '@/lib/errors';
import { countOf } from '@/lib/words';
import { Findings } from './Findings';
import type { Outcome } from './preview';
import { useApplyImport, useStagedImport, type PriceFile, type StagedImport } from './queries';

interface Props {
  file: PriceFile;
  onApplied: (outcome: Outcome) => void;
}

function Decision(props: Props & StagedImport & { onOutdated: () => void }): ReactElement {
  const { file, importId, preview, onApplied, onOutdated } = props;
  const apply = useApplyImport(importId);
  const [deactivate, setDeactivate] = useState(false);
  const { problems, missing_products: missing } = preview;
  if (problems) {
    return (
      <RemarkList
        color="red"
        title={`Correct ${countOf(problems.total, 'problem')} and choose the file again`}
        remarks={problems.rows.map(({ line, note }) => ({ line: line ?? 1, message: note ?? '' }))}
        total={problems.total}
      />
    );
  }

  const differs =
    preview.new_prices ??
    preview.changed_prices ??
    preview.changed_products ??
    preview.changed_sizes;
  return (
    <Panel title="Preview">
      <Stack>
        <Text>
          The file has {countOf(file.reading.rows.length, 'price')}.{' '}
          {differs ? 'Nothing changes until you apply it.' : 'The shop already matches it.'}
        </Text>
        <Findings preview={preview} />
        {missing && (
          <Checkbox
            label={`Deactivate the ${countOf(missing.total, 'product')} missing from the file`}
            checked={deactivate}
            disabled={apply.isPending}
            onChange={({ currentTarget }) => setDeactivate(currentTarget.checked)}
          />
        )}
        {apply.isPending && <Working label="Applying the import" done={1} />}
        <Group justify="flex-end">
          <Button
            loading={apply.isPending}
            onClick={() =>
              apply.mutate(deactivate, {
                onSuccess: onApplied,
                onError: (error) => hasCode(error, 'preview_outdated') && onOutdated(),
              })
            }
          >
            Apply import
          </Button>
        </Group>
      </Stack>
    </Panel>
  );
}

export function ImportPreview(props: Props): ReactElement {
  const { query, sent } = useStagedImport(props.file);
  const [wasOutdated, setWasOutdated] = useState(false);
  function previewAgain(): void {
    setWasOutdated(true);
    void query.refetch();
  }

  if (query.isFetching) {
    return <Working label={sent < 1 ? 'Sending the rows' : 'Comparing prices'} done={sent} />;
  }
  return (
    <Loaded query={query} errorTitle="The preview could not be made">
      {(staged) => (
        <>
          {wasOutdated && <OutdatedNotice />}
          <Decision {...props} {...staged} onOutdated={previewAgain} />
        </>
      )}
    </Loaded>
  );
}
