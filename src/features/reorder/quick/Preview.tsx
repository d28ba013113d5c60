import { Alert, Button, Switch, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { formatDay } from '@/lib/dates';
import { countOf } from '@/lib/words';
import { ActionBar } from '@/components/ActionBar';
import { isReady, keyOf, totalsOf, type PreviewLine } from './preview';
import { isTooMuch, PreviewRow } from './PreviewRow';
import { useAddLines, useLineTotals, type Checked } from './queries';

interface Props {
  checked: Checked;
  /** A rewritten line is being read. */
  isReading: boolean;
  onRewrite: (line: PreviewLine, text: string) => void;
  onChange: (lines: PreviewLine[]) => void;
  onEdit: () => void;
  /** With the lines that did not go into the cart. */
  onAdded: (leftOut: PreviewLine[]) => void;
}

export function Preview({
  checked,
  isReading,
  onChange,
  onRewrite,
  onEdit,
  onAdded,
}: Props): ReactElement {
  const { lines, delivery_date, po_reference } = checked;
  // Those that were ready when the switch was thrown, so that a line does not vanish as it is mended.
  const [hidden, setHidden] = useState<Set<string>>();
  const add = useAddLines();
  const senFor = useLineTotals(lines);
  const totals = totalsOf(lines);
  const totalOf = ({ chosen }: PreviewLine): number => (chosen && totals.get(keyOf(chosen))) ?? 0;
  const leftOut = lines.filter((line) => !isReady(line));
  const readyCount = lines.length - leftOut.length;

  const details = [
    delivery_date && `delivery on ${formatDay(delivery_date)}`,
    po_reference && `the PO number ${po_reference}`,
  ].filter(Boolean);

  async function submit(): Promise<void> {
    const text = (
      <ul>
        {leftOut.map(({ wanted }, index) => (
          <li key={index}>{wanted.text}</li>
        ))}
      </ul>
    );
    const question = {
      title: `${countOf(leftOut.length, 'line')} will be left out`,
      text,
      confirmLabel: 'Add the rest',
    };
    if (leftOut.length === 0 || (await confirm(question)))
      add.mutate(lines, { onSuccess: () => onAdded(leftOut) });
  }

  const edit = (
    <Button variant="default" onClick={onEdit}>
      Edit the list
    </Button>
  );
  return (
    <>
      <Panel title="Check each line" action={edit}>
        {details.length > 0 && (
          <Alert mb="sm" role="note">
            Your message gives {details.join(' and ')}. Enter {details.length > 1 ? 'them' : 'it'}{' '}
            at checkout.
          </Alert>
        )}
        {(hidden !== undefined || leftOut.length > 0) && (
          <Switch
            mb="sm"
            label="Only those that need you"
            checked={hidden !== undefined}
            onChange={() =>
              setHidden(
                hidden
                  ? undefined
                  : new Set(lines.filter(isReady).map(({ wanted }) => wanted.text)),
              )
            }
          />
        )}
        <div role="list" inert={isReading}>
          {lines.map(
            (line, index) =>
              !(hidden?.has(line.wanted.text) && isReady(line)) && (
                <PreviewRow
                  key={index}
                  line={line}
                  total={totalOf(line)}
                  sen={senFor(line)}
                  onRewrite={
                    line.wanted.at === undefined ? undefined : (text) => onRewrite(line, text)
                  }
                  onChange={(changed) =>
                    onChange(lines.map((other) => (other === line ? changed : other)))
                  }
                />
              ),
          )}
        </div>
      </Panel>
      <ActionBar>
        <Text role="status">
          {readyCount} of {countOf(lines.length, 'line')} ready
        </Text>
        <Button
          size="md"
          disabled={readyCount === 0 || lines.some((line) => isTooMuch(line, totalOf(line)))}
          loading={add.isPending || isReading}
          onClick={() => void submit()}
        >
          Add to cart
        </Button>
      </ActionBar>
    </>
  );
}
