import { Alert, Button, Group, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ClipboardEvent, ReactElement } from 'react';
import { excessIn, tooManyLines } from '@reading/limits';
import { Panel } from '@/components/Panel';
import { OrderFile, RememberedChoices, type WantedLine } from '@/features/reorder';
import { explain } from '@/lib/errors';
import { toast } from '@/lib/toast';
import { isAtCounter, type Size } from '../draft';
import type { Offer, Quoting } from '../queries';
import { readRow } from '../reading';
import type { Editor } from '../use-drafts';
import { addMessage, addPasted, isMessage, useMatching } from '../use-pasting';
import classes from './Grid.module.css';
import { GridRow } from './GridRow';

interface Props {
  editor: Editor;
  usual: Offer<Size>;
  quoting: Quoting;
  isChecked: boolean;
}

export function Grid({
  editor,
  usual,
  quoting: { quote, isCurrent },
  isChecked,
}: Props): ReactElement {
  const { draft } = editor;
  const isWeighedNow = isAtCounter(draft);
  const matchError = useMatching(editor);
  const [asksForFile, file] = useDisclosure();
  const [showsChoices, choices] = useDisclosure();
  const customerId = draft.customer.chosen?.id;
  const sent = draft.rows.filter((row) => readRow(row, isWeighedNow).item);
  const isQuoted = isCurrent || quote?.lines.length === sent.length;

  function add(lines: WantedLine[]): void {
    const excess = tooManyLines(draft.rows.length - 1 + lines.length);
    if (excess) toast.warning(excess);
    else addPasted(editor, lines);
  }

  function read(text: string): void {
    const excess = excessIn(text);
    if (excess) toast.warning(`That was not pasted. ${excess}`);
    else addMessage(editor, text);
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!isMessage(text)) return;
    event.preventDefault();
    read(text);
  }

  return (
    <Panel>
      <div
        role="group"
        aria-label="Lines"
        className={classes.grid}
        data-counter={isWeighedNow || undefined}
      >
        <div className={`${classes.row} ${classes.headings}`} aria-hidden>
          <div className={classes.item}>Item</div>
          <div className={classes.amount}>Qty or kg</div>
          {isWeighedNow && <div className={classes.weight}>Weighs</div>}
          <div className={classes.note}>Packer’s note</div>
          <div className={classes.price}>Price</div>
          <div className={classes.total}>Amount</div>
        </div>
        {draft.rows.map((row, index) => (
          <GridRow
            key={row.id}
            {...{ editor, row, usual, isChecked }}
            number={index + 1}
            quoted={isQuoted ? quote?.lines[sent.indexOf(row)] : undefined}
            onPaste={paste}
          />
        ))}
      </div>
      {matchError && (
        <Alert color="red" mt="xs" title="The pasted lines are not matched yet">
          {explain(matchError).message}
        </Alert>
      )}
      <Group justify="space-between" align="flex-end" gap="xs" mt="xs">
        <Text size="xs" c="dimmed" flex="1 1 20rem">
          <b>Enter</b> moves on, and <b>Tab</b> reaches the note and price. A price of <b>0</b> is
          free. Start with <b>+</b> for something not in the catalogue. <b>↓</b> lists their usual
          items, and <b>Alt+Delete</b> removes a line.
        </Text>
        {customerId && draft.rows.some(({ pasted }) => pasted) && (
          <Button variant="subtle" size="compact-sm" onClick={choices.open}>
            Remembered choices
          </Button>
        )}
        <Button variant="subtle" size="compact-sm" onClick={file.open}>
          Use a file
        </Button>
      </Group>
      <Modal opened={showsChoices} onClose={choices.close} title="Remembered choices">
        {customerId && <RememberedChoices customerId={customerId} />}
      </Modal>
      <Modal opened={asksForFile} onClose={file.close} title="Lines from a file" size="lg">
        <OrderFile
          onRead={(lines) => {
            add(lines);
            file.close();
          }}
          onText={(text) => {
            read(text);
            file.close();
          }}
        />
      </Modal>
    </Panel>
  );
}
