import { Button, Switch, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { countOf } from '@/lib/words';
import { ActionBar } from '@/components/ActionBar';
import { isReady, keyOf, totalsOf, type PreviewLine } from './preview';
import { isTooMuch, PreviewRow } from './PreviewRow';
import { useAddLines, useLineTotals } from './queries';

interface Props {
  initial: PreviewLine[];
  onChange: (lines: PreviewLine[]) => void;
  onEdit: () => void;
  /** With the lines that did not go into the cart. */
  onAdded: (leftOut: PreviewLine[]) => void;
}

export function Preview({ initial, onChange, onEdit, onAdded }: Props): ReactElement {
  const [lines, setLines] = useState(initial);
  const [onlyOpen, setOnlyOpen] = useState(false);
  const add = useAddLines();
  const senFor = useLineTotals(lines);
  const [wasReady] = useState(() => initial.map(isReady));
  const totals = totalsOf(lines);
  const totalOf = ({ chosen }: PreviewLine): number => (chosen && totals.get(keyOf(chosen))) ?? 0;
  const leftOut = lines.filter((line) => !isReady(line));
  const readyCount = lines.length - leftOut.length;

  function change(next: PreviewLine[]): void {
    setLines(next);
    onChange(next);
  }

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
        {wasReady.includes(false) && (
          <Switch
            mb="sm"
            label="Only those that need you"
            checked={onlyOpen}
            onChange={() => setOnlyOpen(!onlyOpen)}
          />
        )}
        <div role="list">
          {lines.map(
            (line, index) =>
              !(onlyOpen && wasReady[index]) && (
                <PreviewRow
                  key={index}
                  line={line}
                  total={totalOf(line)}
                  sen={senFor(line)}
                  onChange={(changed) =>
                    change(lines.map((other) => (other === line ? changed : other)))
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
          loading={add.isPending}
          onClick={() => void submit()}
        >
          Add to cart
        </Button>
      </ActionBar>
    </>
  );
}
