import { Alert, Anchor, Button, Checkbox, Group, Table, Text, TextInput } from '@mantine/core';
import { useRef, useState, type ReactElement } from 'react';
import { Conflicts } from '@/components/form/Conflicts';
import type { Conflict } from '@/components/form/edits';
import { confirm } from '@/components/confirm';
import { formatDate } from '@/lib/dates';
import { formatMoney, parseMoney, plainMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { formatWeight } from '@/lib/weights';
import { useSaveSize, useSetPrices, type PriceChange, type PriceList } from '../prices';
import classes from './PriceGrid.module.css';

interface Edit {
  uom: string;
  price_tag: string;
  text: string;
  /** The price that the typing started from. */
  origin: number | null;
}

const isValid = ({ text }: Edit): boolean => !text.trim() || Boolean(parseMoney(text));

const changeOf = ({ uom, price_tag, text }: Edit): PriceChange => ({
  uom,
  price_tag,
  price_sen: parseMoney(text) ?? null,
});

type Cell = Pick<Edit, 'uom' | 'price_tag'>;

const nameOf = ({ uom, price_tag }: Cell): string => `${uom} for ${price_tag}`;

const priceIn = (prices: PriceChange[], { uom, price_tag }: Cell): number | null =>
  prices.find((price) => price.uom === uom && price.price_tag === price_tag)?.price_sen ?? null;

const shown = (sen: number | null | undefined): string => (sen ? formatMoney(sen) : '');

/** A move of a fifth or more, as the import flags too, is often a slipped decimal point. */
function largeMoves(changes: PriceChange[], saved: PriceChange[]): string[] {
  return changes.flatMap(({ uom, price_tag, price_sen: next }) => {
    const former = priceIn(saved, { uom, price_tag });
    const isLarge = former && next && Math.abs(next - former) * 5 >= former;
    return isLarge ? `${uom} for ${price_tag}: ${formatMoney(former)} to ${formatMoney(next)}` : [];
  });
}

function summaryOf({ nominal_grams, is_loose, rate }: PriceList['sizes'][number]): string {
  const weight = is_loose ? 'Loose' : nominal_grams && `About ${formatWeight(nominal_grams)}`;
  return [weight, rate > 1 && `Rate ${rate}`].filter(Boolean).join(' · ');
}

interface Props {
  code: string;
  list: PriceList;
  onEditSize: (uom: string) => void;
}

/** A row for each tag and a column for each size. Only the cells that were typed in are saved. */
export function PriceGrid({ code, list, onEditSize }: Props): ReactElement {
  const { tags, sizes, prices } = list;
  const [typed, setTyped] = useState<Edit[]>([]);
  const [wasRefused, setWasRefused] = useState(false);
  const setPrices = useSetPrices(code);
  const saveSize = useSaveSize(code);
  const conflictsRef = useRef<HTMLDivElement>(null);
  const edits = typed.filter(
    (edit) => !isValid(edit) || changeOf(edit).price_sen !== priceIn(prices, edit),
  );
  useLeaveGuard(() => edits.length > 0);
  const conflicts = edits
    .filter((edit) => !setPrices.isPending && edit.origin !== priceIn(prices, edit))
    .map((edit): Conflict => {
      const theirs = priceIn(prices, edit);
      const others = typed.filter((other) => other !== edit);
      return {
        label: nameOf(edit),
        theirs: shown(theirs),
        mine: shown(parseMoney(edit.text)) || edit.text.trim(),
        keepMine: () => setTyped([...others, { ...edit, origin: theirs }]),
        takeTheirs: () => setTyped(others),
      };
    });
  const mistakes = wasRefused ? edits.filter((edit) => !isValid(edit)) : [];

  async function save(): Promise<void> {
    if (conflicts.length > 0) return conflictsRef.current?.focus();
    const isAllValid = edits.every(isValid);
    setWasRefused(!isAllValid);
    if (!isAllValid) return;
    const text = largeMoves(edits.map(changeOf), prices).map((move) => (
      <div key={move}>{move}</div>
    ));
    if (
      text.length &&
      !(await confirm({ title: 'These prices move a lot', text, confirmLabel: 'Save them' }))
    )
      return;
    const expected = Object.fromEntries(edits.map((edit) => [nameOf(edit), edit.origin]));
    setPrices.mutate(
      { prices: edits.map(changeOf), expected },
      {
        onSuccess() {
          // Whatever was typed while saving is kept.
          const sent = [...edits.map(changeOf), ...prices];
          setTyped((latest) =>
            latest
              .filter((edit) => !typed.includes(edit))
              .map((edit) => ({ ...edit, origin: priceIn(sent, edit) })),
          );
          toast.success('The prices have been saved.');
        },
      },
    );
  }

  function cell(uom: string, price_tag: string): ReactElement {
    const isHere = (other: Cell): boolean => other.uom === uom && other.price_tag === price_tag;
    const edit = typed.find(isHere);
    const saved = priceIn(prices, { uom, price_tag });
    const unsaved = edits.find(isHere);
    const origin = unsaved ? unsaved.origin : saved;
    const waiting = prices.find((price) => isHere(price) && price.next_from);
    return (
      <TextInput
        aria-label={nameOf({ uom, price_tag })}
        size="sm"
        inputMode="decimal"
        autoComplete="off"
        maxLength={16}
        classNames={{ input: classes.price }}
        description={
          waiting && `${shown(waiting.next_price_sen)} from ${formatDate(waiting.next_from)}`
        }
        inputWrapperOrder={['input', 'description']}
        data-edited={unsaved && true}
        error={mistakes.some(isHere)}
        value={edit?.text ?? (saved ? plainMoney(saved) : '')}
        onChange={({ currentTarget: { value: text } }) =>
          setTyped([...typed.filter((other) => other !== edit), { uom, price_tag, text, origin }])
        }
      />
    );
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <div className={classes.scroller}>
        <Table
          aria-label="Prices in RM"
          verticalSpacing={4}
          horizontalSpacing={4}
          className={classes.grid}
        >
          <Table.Thead>
            <Table.Tr>
              <Table.Th scope="col">Price tag</Table.Th>
              {sizes.map((size) => (
                <Table.Th key={size.uom} scope="col" className={classes.size}>
                  {size.uom} ({size.nominal_grams ? 'RM per kg' : 'RM'})
                  <Checkbox
                    label="On sale"
                    aria-label={`${size.uom} on sale`}
                    radius="sm"
                    fw={400}
                    my={4}
                    checked={
                      saveSize.isPending && saveSize.variables.uom === size.uom
                        ? saveSize.variables.is_active
                        : size.is_active
                    }
                    onChange={({ currentTarget }) =>
                      saveSize.mutate({ uom: size.uom, is_active: currentTarget.checked })
                    }
                  />
                  <Text size="sm" c="dimmed">
                    {summaryOf(size)}{' '}
                    <Anchor
                      component="button"
                      type="button"
                      inherit
                      aria-label={`Edit size ${size.uom}`}
                      onClick={() => onEditSize(size.uom)}
                    >
                      Edit
                    </Anchor>
                  </Text>
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {tags.map((tag) => (
              <Table.Tr key={tag.code}>
                <Table.Th scope="row" fw={500}>
                  {tag.description}{' '}
                  <Text span size="xs" c="dimmed">
                    {tag.code !== tag.description && tag.code}
                  </Text>
                </Table.Th>
                {sizes.map(({ uom }) => (
                  <Table.Td key={uom}>{cell(uom, tag.code)}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </div>
      {mistakes.length > 0 && (
        <Alert color="red" mt="sm">
          Enter an amount above zero, such as 12.50, or leave blank:{' '}
          {mistakes.map(nameOf).join(', ')}.
        </Alert>
      )}
      <Conflicts ref={conflictsRef} conflicts={conflicts} mt="sm" />
      <Group justify="space-between" mt="md" gap="xs">
        <Text size="sm" c="dimmed">
          Blank means not sold to that tag.
        </Text>
        <Button type="submit" aria-busy={setPrices.isPending}>
          Save prices
        </Button>
      </Group>
    </form>
  );
}
