import { Badge, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Option } from '@reading/types';
import { DealNotes } from '@/components/DealNotes';
import { MAX_QUANTITY, QuantityInput } from '@/components/QuantityInput';
import { WeightInput } from '@/components/WeightInput';
import { formatMoney } from '@/lib/money';
import { pieceWeight, unitPrice } from '@/lib/weighed-prices';
import { formatWeight, MAX_LINE_GRAMS } from '@/lib/weights';
import { isAsAsked, isReady, keyOf, unitsOf, withChoice, type PreviewLine } from './preview';
import { LineText } from './LineText';
import classes from './PreviewRow.module.css';

const BASES = {
  named: 'Matched',
  'usual-size': 'Matched, in your usual size',
  'usual-product': 'Matched, as you usually buy',
  remembered: 'Matched, as you chose before',
};

function stateOf(line: PreviewLine): [label: string, color: string] {
  if (line.options.length === 0) return ['Not found', 'red'];
  if (!line.chosen) return [line.matched ? 'Left out' : 'Choose one', 'turmeric'];
  if (line.chosen.is_out_of_stock) return ['Out of stock', 'red'];
  if (!isReady(line)) return [line.chosen.is_loose ? 'What weight?' : 'How many?', 'turmeric'];
  return [line.chosen === line.matched && line.basis ? BASES[line.basis] : 'Chosen', 'pandan'];
}

const labelOf = (option: Option): string =>
  `${option.uom} · ${option.description} · ${option.is_out_of_stock ? 'out of stock' : unitPrice(option)}`;

const mostOf = ({ chosen }: PreviewLine): number =>
  chosen?.is_loose ? MAX_LINE_GRAMS : MAX_QUANTITY;

export const isTooMuch = (line: PreviewLine, total: number): boolean => total > mostOf(line);

function noteOn({ line, total, sen }: Props): string | undefined {
  const { wanted, options, quantity } = line;
  if (isReady(line)) {
    const shown = line.chosen.is_loose ? formatWeight : String;
    const repeats = total !== unitsOf(line) && `With its repeats this comes to ${shown(total)}`;
    const excess = isTooMuch(line, total) && `The most is ${shown(mostOf(line))}`;
    const sum = sen && `${line.chosen.nominal_grams ? 'about ' : ''}${formatMoney(sen)}`;
    const isOtherSize = wanted.uom && wanted.uom !== line.chosen.uom.toUpperCase();
    const recount = isOtherSize && `This counts ${line.chosen.uom}, not ${wanted.uom}`;
    return [recount, pieceWeight(line.chosen) ?? line.chosen.dimensions, sum, repeats, excess]
      .filter(Boolean)
      .join(' · ');
  }
  if (wanted.isDoubtful && !line.chosen) return wanted.problem;
  if (options.length === 0) return 'Nothing on your price list is like this.';
  if (line.chosen?.is_loose) return 'It is ordered by weight. Say how many kilograms, such as 2.5.';
  const size = line.chosen ?? options[0];
  if (!quantity && wanted.grams && size?.nominal_grams && !size.is_loose)
    return `It is ordered by the ${size.uom}, of about ${formatWeight(size.nominal_grams)}. Say how many.`;
  if (!line.chosen && options.some((option) => isAsAsked(wanted, option))) return undefined;
  if ((!quantity || !line.chosen) && wanted.problem) return wanted.problem;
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
  /** Missing for a row of a file. */
  onRewrite?: (text: string) => void;
}

export function PreviewRow(props: Props): ReactElement {
  const { line, total, onChange } = props;
  const { wanted, options, chosen, quantity } = line;
  const [state, color] = stateOf(line);
  return (
    <div role="listitem" className={classes.row}>
      <Group gap="xs" className={classes.wanted}>
        <LineText text={wanted.text} onRewrite={props.onRewrite}>
          <Badge color={color}>{state}</Badge>
        </LineText>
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
              onChange(
                withChoice(
                  line,
                  options.find((option) => keyOf(option) === currentTarget.value),
                ),
              )
            }
          />
          {chosen?.is_loose ? (
            <WeightInput
              label={`Weight in kg for ${wanted.text}`}
              value={quantity}
              invalid={isTooMuch(line, total) || (quantity !== '' && !unitsOf(line))}
              onType={(typed) => onChange({ ...line, quantity: typed })}
            />
          ) : (
            <QuantityInput
              label={`Quantity for ${wanted.text}`}
              value={quantity}
              invalid={isTooMuch(line, total)}
              onType={(typed) => onChange({ ...line, quantity: typed })}
              onStep={(step) => onChange({ ...line, quantity: String(Number(quantity) + step) })}
            />
          )}
        </>
      )}
      <Text size="sm" c={isTooMuch(line, total) ? 'red' : 'dimmed'} className={classes.wanted}>
        {noteOn(props)}
        {isReady(line) && <DealNotes size={line.chosen} />}
      </Text>
    </div>
  );
}
