import { Button, Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { Page } from '@/components/Page';
import { useProfile } from '@/features/auth';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { OrderForm } from '../components/OrderForm';
import { Placed } from '../components/Placed';
import { COUNTER, isBlank, isUntouched, picked, type DeskDraft } from '../draft';
import { focusField } from '../keys';
import { useWalkInAccount } from '../queries';
import { useDrafts } from '../use-drafts';

const WALK_IN = 'Walk-in customer';

const lineCount = ({ rows }: DeskDraft): number => rows.filter((row) => !isBlank(row)).length;

const nameOf = ({ customer }: DeskDraft): string =>
  customer.chosen?.name ?? (customer.text.trim() || 'No customer yet');

export default function DeskPage(): ReactElement {
  const { drafts, editor, open, start, close } = useDrafts();
  const { draft } = editor;
  const navigate = useNavigate();
  const walkIn = useWalkInAccount();
  const hasWalkIns = !useProfile().agent;
  const [placed, setPlaced] = useState<number>();

  function resume({ id, rows, outlet }: DeskDraft): void {
    flushSync(() => open(id));
    if (outlet.chosen) focusField(`item ${rows.at(-1)?.id}`);
  }

  function startWalkIn(): void {
    const sale = flushSync(() => start({ customer: { text: WALK_IN }, outlet: picked(COUNTER) }));
    resume(sale.draft);
    // The action shows its own failure.
    walkIn.mutateAsync().then(
      (id) => sale.change({ customer: picked({ id, name: WALK_IN }) }),
      () => undefined,
    );
  }

  async function discard(): Promise<void> {
    const text = `${countOf(lineCount(draft), 'line')} for ${nameOf(draft)} will be lost.`;
    const question = {
      title: 'Discard this order?',
      text,
      confirmLabel: 'Discard',
      isDestructive: true,
    };
    if (lineCount(draft) === 0 || (await confirm(question))) close(draft.id);
  }

  const BY_PLACE = { usePhysicalKeys: true };
  useHotkeys(
    [
      ['alt+KeyN', () => start(), BY_PLACE],
      ['alt+KeyO', () => resume(drafts.at(drafts.indexOf(draft) - 1) ?? draft), BY_PLACE],
      ['alt+KeyW', () => hasWalkIns && startWalkIn(), BY_PLACE],
    ],
    [],
  );

  const actions = (
    <>
      {!isUntouched(draft) && (
        <Button variant="subtle" color="red" onClick={() => void discard()}>
          Discard
        </Button>
      )}
      {hasWalkIns && (
        <Button variant="default" title="Alt+W" aria-keyshortcuts="Alt+W" onClick={startWalkIn}>
          Walk-in sale
        </Button>
      )}
      <Button variant="default" title="Alt+N" aria-keyshortcuts="Alt+N" onClick={() => start()}>
        Another order
      </Button>
    </>
  );
  return (
    <Page title="Order desk" actions={actions}>
      {placed && <Placed orderNumber={placed} />}
      {drafts.length > 1 && (
        <Group role="group" aria-label="Unfinished orders" gap={6} mb="sm">
          {drafts.map((one) => (
            <Button
              key={one.id}
              size="xs"
              maw="100%"
              variant={one === draft ? 'filled' : 'default'}
              aria-pressed={one === draft}
              title="Alt+O goes from one to the next"
              onClick={() => resume(one)}
            >
              {nameOf(one)} · {lineCount(one)}
            </Button>
          ))}
        </Group>
      )}
      <OrderForm
        key={draft.id}
        editor={editor}
        onPlaced={(orderNumber) => {
          setPlaced(orderNumber);
          close(draft.id);
          if (draft.inbox) void navigate(`${paths.inbox()}?placed=${orderNumber}`);
        }}
      />
    </Page>
  );
}
