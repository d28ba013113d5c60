import { Button, Group, Modal, Stack, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ClipboardEvent, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { useShopper } from '@/features/auth';
import { keepDraft, readDraft } from '@/lib/drafts';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { corrected, correctionsOf } from './corrections';
import { OrderFile } from './OrderFile';
import { Preview } from './Preview';
import { useMatchLines } from './queries';
import {
  ListTooLong,
  readList,
  tooManyCharacters,
  tooManyLines,
  type WantedLine,
} from './read-line';
import { RememberedChoices } from './RememberedChoices';

const EXAMPLE = '3 ctn karipap ayam\nSR-01 x 24\nroti boom - 10 paket';

interface Props {
  label: string;
  onAdded: () => void;
}

/** From a pasted list or a file, through a preview, into the cart. */
export function QuickOrder({ label, onAdded }: Props): ReactElement {
  const { customerId, draftId } = useShopper();
  const draftKey = `quick order ${draftId}`;
  const [list, setList] = useState(() => readDraft(draftKey)?.list ?? '');
  const [problem, setProblem] = useState<string>();
  const [showsChoices, choices] = useDisclosure();
  const match = useMatchLines();
  const correctionsKey = `${draftKey} corrections`;
  useLeaveGuard(() => list.trim() !== '', { isDrafted: true });

  function type(next: string): void {
    const excess = tooManyCharacters(next.length);
    setProblem(excess);
    if (excess) return;
    setList(next);
    keepDraft(draftKey, { list: next });
  }

  // Merely laying out a huge text would hold the page up.
  function checkPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    const excess = tooManyCharacters(pasted.length);
    if (!excess) return;
    event.preventDefault();
    setProblem(`That was not pasted. ${excess}`);
  }

  function check(lines: WantedLine[]): void {
    const fault = lines.length ? tooManyLines(lines.length) : 'Paste or type at least one line.';
    setProblem(fault);
    if (!fault) match.mutate(lines);
  }

  function checkList(): void {
    try {
      check(readList(list));
    } catch (error) {
      if (!(error instanceof ListTooLong)) throw error;
      setProblem(error.message);
    }
  }

  if (match.data) {
    return (
      <div>
        <Preview
          initial={corrected(match.data, readDraft(correctionsKey) ?? {})}
          onChange={(lines) => keepDraft(correctionsKey, correctionsOf(lines))}
          onEdit={match.reset}
          onAdded={(leftOut) => {
            // What was left out waits here, to be tried in other words.
            type(leftOut.map(({ wanted }) => wanted.text).join('\n'));
            keepDraft(correctionsKey, {});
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
          rows={9}
          resize="vertical"
          value={list}
          error={problem}
          onPaste={checkPaste}
          onChange={({ currentTarget }) => type(currentTarget.value)}
        />
        <Group mt="md" gap="xs">
          <Button variant="subtle" px="xs" onClick={choices.open}>
            Remembered choices
          </Button>
          <Button
            size="md"
            ml="auto"
            w={{ base: '100%', xs: 'auto' }}
            loading={match.isPending}
            onClick={checkList}
          >
            Check the list
          </Button>
        </Group>
      </Panel>
      <OrderFile onRead={check} />
      <Modal opened={showsChoices} onClose={choices.close} title="Remembered choices">
        <RememberedChoices customerId={customerId} />
      </Modal>
    </Stack>
  );
}
