import { Alert, Button, Checkbox, Group, Table, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useConfirm } from '@/components/use-confirm';
import { formatMoney, parseMoney, plainMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { useSaveSize, useSetPrices, type PriceChange, type PriceList } from '../prices';
import classes from './PriceGrid.module.css';

interface Edit {
  uom: string;
  price_tag: string;
  text: string;
}

const isValid = ({ text }: Edit): boolean => !text.trim() || Boolean(parseMoney(text));

const changeOf = ({ text, ...cell }: Edit): PriceChange => ({
  ...cell,
  price_sen: parseMoney(text) ?? null,
});

/** A move of a fifth or more, as the import flags too, is often a slipped decimal point. */
function largeMoves(changes: PriceChange[], saved: PriceChange[]): string[] {
  return changes.flatMap(({ uom, price_tag, price_sen: next }) => {
    const former = saved.find(
      (price) => price.uom === uom && price.price_tag === price_tag,
    )?.price_sen;
    const isLarge = former && next && Math.abs(next - former) * 5 >= former;
    return isLarge ? `${uom} for ${price_tag}: ${formatMoney(former)} to ${formatMoney(next)}` : [];
  });
}

/** A row for each tag and a column for each size. Only the cells that were typed in are saved. */
export function PriceGrid({ code, list }: { code: string; list: PriceList }): ReactElement {
  const { tags, sizes, prices } = list;
  const [edits, setEdits] = useState<Edit[]>([]);
  const [wasRefused, setWasRefused] = useState(false);
  const setPrices = useSetPrices(code);
  const saveSize = useSaveSize(code);
  const { confirm, dialog } = useConfirm();
  const mistakes = wasRefused ? edits.filter((edit) => !isValid(edit)) : [];

  async function save(): Promise<void> {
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
    setPrices.mutate(edits.map(changeOf), {
      onSuccess() {
        // Whatever was typed while saving is kept.
        setEdits((latest) => latest.filter((edit) => !edits.includes(edit)));
        toast.success('The prices have been saved.');
      },
    });
  }

  function cell(uom: string, price_tag: string): ReactElement {
    const isHere = (other: Edit | PriceChange): boolean =>
      other.uom === uom && other.price_tag === price_tag;
    const edit = edits.find(isHere);
    const saved = prices.find(isHere);
    return (
      <TextInput
        aria-label={`${uom} for ${price_tag}`}
        size="sm"
        inputMode="decimal"
        autoComplete="off"
        maxLength={16}
        classNames={{ input: classes.price }}
        data-edited={edit && true}
        error={mistakes.some(isHere)}
        value={edit?.text ?? (saved ? plainMoney(saved.price_sen) : '')}
        onChange={({ currentTarget: { value: text } }) =>
          setEdits([...edits.filter((other) => other !== edit), { uom, price_tag, text }])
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
              {sizes.map(({ uom, is_active }) => (
                <Table.Th key={uom} scope="col" className={classes.size}>
                  {uom} (RM)
                  <Checkbox
                    label="On sale"
                    aria-label={`${uom} on sale`}
                    radius="sm"
                    fw={400}
                    my={4}
                    checked={
                      saveSize.isPending && saveSize.variables.uom === uom
                        ? saveSize.variables.is_active
                        : is_active
                    }
                    onChange={({ currentTarget }) =>
                      saveSize.mutate({ uom, is_active: currentTarget.checked })
                    }
                  />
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
                    {tag.code}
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
          {mistakes.map(({ uom, price_tag }) => `${uom} for ${price_tag}`).join(', ')}.
        </Alert>
      )}
      <Group justify="space-between" mt="md" gap="xs">
        <Text size="sm" c="dimmed">
          Blank means not sold to that tag.
        </Text>
        <Button type="submit" aria-busy={setPrices.isPending}>
          Save prices
        </Button>
      </Group>
      {dialog}{' '}
    </form>
  );
}
