import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { useShopper } from '@/features/auth';
import { keepDraft, readDraft } from '@/lib/drafts';
import { OrderFile } from './OrderFile';
import { Preview } from './Preview';
import { useMatchLines } from './queries';
import { linesOf, MAX_LINES, readList, type WantedLine } from './read-line';

const EXAMPLE = '3 ctn karipap ayam\nSR-01 x 24\nroti boom - 10 paket';

interface Props {
  label: string;
  /** For a page that has more to show. */
  isCompact?: boolean;
  onAdded: () => void;
}

/** From a pasted list or a file, through a preview, into the cart. */
export function QuickOrder({ label, isCompact, onAdded }: Props): ReactElement {
  const draftKey = `quick order ${useShopper().draftId}`;
  const [list, setList] = useState(() => readDraft(draftKey)?.list ?? '');
  const [problem, setProblem] = useState<string>();
  const [showsFile, setShowsFile] = useState(!isCompact);
  const match = useMatchLines();

  function type(next: string): void {
    setList(next);
    setProblem(undefined);
    keepDraft(draftKey, { list: next });
  }

  function refuse(count: number): void {
    setProblem(`A list can have at most ${MAX_LINES} lines, and this has ${count}.`);
  }

  function check(lines: WantedLine[]): void {
    if (lines.length === 0) setProblem('Paste or type at least one line.');
    else if (lines.length > MAX_LINES) refuse(lines.length);
    else match.mutate(lines);
  }

  function checkList(): void {
    // Counted first, since reading a very long paste would freeze the page.
    const count = linesOf(list).length;
    if (count > MAX_LINES) refuse(count);
    else check(readList(list));
  }

  if (match.data) {
    return (
      <div>
        <Preview
          initial={match.data}
          onEdit={match.reset}
          onAdded={(leftOut) => {
            // What was left out waits here, to be tried in other words.
            type(leftOut.map(({ wanted }) => wanted.text).join('\n'));
            match.reset();
            onAdded();
          }}
        />
      </div>
    );
  }
  return (
    <Stack>
      <Panel>
        <Textarea
          label={label}
          description="One item a line, by name or code."
          placeholder={EXAMPLE}
          rows={isCompact ? 5 : 9}
          resize="vertical"
          value={list}
          error={problem}
          onChange={({ currentTarget }) => type(currentTarget.value)}
        />
        <Group mt="md" gap="xs">
          {!showsFile && (
            <Button variant="subtle" px="xs" onClick={() => setShowsFile(true)}>
              Use a spreadsheet
            </Button>
          )}
          <Button size="md" ml="auto" loading={match.isPending} onClick={checkList}>
            Check the list
          </Button>
        </Group>
      </Panel>
      {showsFile && <OrderFile onRead={check} />}
    </Stack>
  );
}
