import { Badge, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { MAX_QUANTITY, QuantityInput } from '@/components/QuantityInput';
import { formatMoney } from '@/lib/money';
import { isReady, keyOf, type Option, type PreviewLine } from './preview';
import classes from './PreviewRow.module.css';

const BASES = {
  named: 'Matched',
  'usual-size': 'Matched, in your usual size',
  remembered: 'Matched, as you chose before',
};

function stateOf(line: PreviewLine): [label: string, color: string] {
  if (line.options.length === 0) return ['Not found', 'red'];
  if (!line.chosen) return [line.matched ? 'Left out' : 'Choose one', 'turmeric'];
  if (line.chosen.is_out_of_stock) return ['Out of stock', 'red'];
  if (!isReady(line)) return ['How many?', 'turmeric'];
  return [line.chosen === line.matched && line.basis ? BASES[line.basis] : 'Chosen', 'pandan'];
}

const labelOf = (option: Option): string =>
  `${option.uom} · ${option.description} · ${option.is_out_of_stock ? 'out of stock' : formatMoney(option.price_sen)}`;

function noteOn({ line, total, sen }: Props): string | undefined {
  const { wanted, options, quantity } = line;
  if (isReady(line)) {
    const repeats = total !== Number(quantity) && `With its repeats this comes to ${total}`;
    const excess = total > MAX_QUANTITY && `The most is ${MAX_QUANTITY}`;
    const isOtherSize = wanted.uom && wanted.uom !== line.chosen.uom.toUpperCase();
    const recount = isOtherSize && `This counts ${line.chosen.uom}, not ${wanted.uom}`;
    return [recount, line.chosen.dimensions, sen && formatMoney(sen), repeats, excess]
      .filter(Boolean)
      .join(' · ');
  }
  if (options.length === 0) return 'Nothing on your price list is like this.';
  if (!quantity && wanted.problem) return wanted.problem;
  const isSizeSold = !wanted.uom || options.some(({ uom }) => uom === wanted.uom);
  return isSizeSold ? undefined : `It is not sold by the ${wanted.uom}, so check the quantity too.`;
}

interface Props {
  line: PreviewLine;
  /** Of this size over the whole list. */
  total: number;
  /** What this line comes to. */
  sen: number | undefined;
  onChange: (line: PreviewLine) => void;
}

export function PreviewRow(props: Props): ReactElement {
  const { line, total, onChange } = props;
  const { wanted, options, chosen, quantity } = line;
  const [state, color] = stateOf(line);
  return (
    <div role="listitem" className={classes.row}>
      <Group gap="xs" className={classes.wanted}>
        <Text fw={600}>{wanted.text}</Text>
        <Badge color={color}>{state}</Badge>
      </Group>
      {options.length > 0 && (
        <>
          <NativeSelect
            aria-label={`Product for ${wanted.text}`}
            data={[
              { value: '', label: line.matched ? 'Leave it out' : 'Choose…' },
              ...options.map((option) => ({ value: keyOf(option), label: labelOf(option) })),
            ]}
            value={chosen ? keyOf(chosen) : ''}
            onChange={({ currentTarget }) =>
              onChange({
                ...line,
                chosen: options.find((option) => keyOf(option) === currentTarget.value),
              })
            }
          />
          <QuantityInput
            label={`Quantity for ${wanted.text}`}
            value={quantity}
            invalid={total > MAX_QUANTITY}
            onType={(typed) => onChange({ ...line, quantity: typed })}
            onStep={(step) => onChange({ ...line, quantity: String(Number(quantity) + step) })}
          />
        </>
      )}
      <Text size="sm" c={total > MAX_QUANTITY ? 'red' : 'dimmed'} className={classes.wanted}>
        {noteOn(props)}
      </Text>
    </div>
  );
}
