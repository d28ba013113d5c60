import { Alert, Button, Group, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { WeightInput } from '@/components/WeightInput';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { formatWeight, parseWeight } from '@/lib/weights';
import { doubtAbout, withAmounts } from '../entries';
import { focusNextStop, KEY_STOP } from '../key-stops';
import { sumOf, type Entry, type WorkLine } from '../worksheet';
import classes from './Packing.module.css';

interface Props {
  line: WorkLine;
  name: string;
  /** Enter moves on even when the line is not done, so that a column can be keyed without looking up. */
  isKeyed: boolean;
  onChange: (entry: Entry) => void;
}

export function Weighing({ line, name, isKeyed, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [isInvalid, setIsInvalid] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLeaveGuard(() => typed.trim() !== '');
  const { weights = [], is_done } = line.entry ?? {};
  const doubt = !is_done && doubtAbout(line);

  /** Answers whether there is no more to type here. */
  function add(): boolean {
    if (!typed.trim()) return true;
    const added = typed.split('+').map((part) => parseWeight(part) ?? 0);
    setIsInvalid(added.includes(0));
    if (added.includes(0)) return false;
    const entry = withAmounts(line, { weights: [...weights, ...added] });
    onChange(entry);
    setTyped('');
    return isKeyed || entry.is_done === true;
  }

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return;
    // Or the same key would press the button that it moves to.
    event.preventDefault();
    const input = event.currentTarget;
    // Leaving the field adds what it holds, so the move waits until it has been emptied.
    if (add()) queueMicrotask(() => focusNextStop(input));
  }

  const remove = (index: number): void =>
    onChange(withAmounts(line, { weights: weights.filter((_, other) => other !== index) }));

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <WeightInput
          {...KEY_STOP}
          ref={field}
          label={`Weight of ${name}`}
          className={classes.weight}
          placeholder={weights.length ? 'Another piece' : 'Weight'}
          enterKeyHint="next"
          maxLength={200}
          value={typed}
          invalid={isInvalid}
          onType={(text) => (setTyped(text), setIsInvalid(false))}
          onCommit={add}
          onKeyDown={press}
        />
        <Button
          size="lg"
          variant={is_done ? 'default' : 'filled'}
          // Keeps the keypad up for the next piece.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => (add(), field.current?.focus())}
        >
          Add
        </Button>
      </Group>
      {isInvalid && (
        <Text role="alert" c="red.8" size="sm">
          Type a weight above zero in kilograms, to at most three decimals, such as 1.85.
        </Text>
      )}
      {weights.length > 0 && (
        <Group gap="xs">
          {weights.map((grams, index) => (
            <Button
              key={index}
              size="md"
              px="sm"
              variant="light"
              radius="xl"
              aria-label={`Remove ${formatWeight(grams)}`}
              rightSection={<IconX size={16} />}
              onClick={() => remove(index)}
            >
              {formatWeight(grams)}
            </Button>
          ))}
          {weights.length > 1 && <Text fw={700}>= {formatWeight(sumOf(weights))}</Text>}
        </Group>
      )}
      {doubt && (
        <Alert color="turmeric" p="sm">
          {doubt}
          <Button
            size="md"
            variant="default"
            fullWidth
            mt="xs"
            onClick={() => onChange({ ...line.entry, is_done: true })}
          >
            Confirm {formatWeight(sumOf(weights))}
          </Button>
        </Alert>
      )}
    </>
  );
}
