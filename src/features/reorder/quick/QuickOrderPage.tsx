import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { useProfile } from '@/features/auth';
import { keepDraft, readDraft } from '@/lib/drafts';
import { paths } from '@/lib/paths';
import { OrderFile } from './OrderFile';
import { Preview } from './Preview';
import { useMatchLines } from './queries';
import { MAX_LINES, readList, type WantedLine } from './read-line';

const EXAMPLE = '3 ctn karipap ayam\nSR-01 x 24\nroti boom - 10 paket';

export default function QuickOrderPage(): ReactElement {
  const navigate = useNavigate();
  const draftKey = `quick order ${useProfile().id}`;
  const [list, setList] = useState(() => readDraft(draftKey)?.list ?? '');
  const [problem, setProblem] = useState<string>();
  const match = useMatchLines();

  function type(next: string): void {
    setList(next);
    setProblem(undefined);
    keepDraft(draftKey, { list: next });
  }

  function check(lines: WantedLine[]): void {
    if (lines.length === 0) setProblem('Paste or type at least one line.');
    else if (lines.length > MAX_LINES)
      setProblem(`A list can have at most ${MAX_LINES} lines, and this has ${lines.length}.`);
    else match.mutate(lines);
  }

  return (
    <Page
      title="Quick order"
      intro="Paste your list just as you would message it, in English or Malay. You check every line before it goes into the cart."
      narrow
    >
      {match.data ? (
        <Preview
          initial={match.data}
          onEdit={match.reset}
          onAdded={(leftOut) => {
            // What was left out waits here, to be tried in other words.
            type(leftOut.map(({ wanted }) => wanted.text).join('\n'));
            void navigate(paths.cart);
          }}
        />
      ) : (
        <Stack>
          <Panel>
            <Textarea
              label="Your list"
              description="One item a line, by name or code."
              placeholder={EXAMPLE}
              rows={9}
              resize="vertical"
              value={list}
              error={problem}
              onChange={({ currentTarget }) => type(currentTarget.value)}
            />
            <Group justify="flex-end" mt="md">
              <Button size="md" loading={match.isPending} onClick={() => check(readList(list))}>
                Check the list
              </Button>
            </Group>
          </Panel>
          <OrderFile onRead={check} />
        </Stack>
      )}
    </Page>
  );
}
