import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { withAmounts } from '../entries';
import { isShort, quantityGoing, type Entry, type WorkLine } from '../worksheet';
import { TypedField } from './TypedField';

interface Props {
  line: WorkLine;
  onChange: (entry: Entry) => void;
}

export function ShortField({ line, onChange }: Props): ReactElement {
  function setQuantity(text: string): string | void {
    if (text === '') return;
    if (!/^\d+$/.test(text) || Number(text) > line.quantity)
      return `Type a whole number from 0 to ${line.quantity}.`;
    onChange(withAmounts(line, { quantity: Number(text) }));
  }

  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <TypedField
        aria-label="How many went"
        placeholder="How many went"
        inputMode="numeric"
        maxLength={4}
        flex={1}
        autoFocus
        value={isShort(line) ? String(quantityGoing(line)) : ''}
        onCommit={setQuantity}
      />
      <Button
        size="lg"
        px="md"
        variant="default"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setQuantity('0')}
      >
        None
      </Button>
    </Group>
  );
}
