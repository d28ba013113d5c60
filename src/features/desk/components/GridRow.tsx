import { ActionIcon, Text, TextInput, type TextInputProps } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useState, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { today } from '@/lib/dates';
import { formatMoney, plainMoney } from '@/lib/money';
import { isAtCounter, isBlank, type Row, type Size } from '../draft';
import { focusField, STOP } from '../keys';
import { offerOf, useQueryText, useSizes, type DeskQuote, type Offer } from '../queries';
import {
  addressOf,
  amountIn,
  isFree,
  listPriceOf,
  outsideCatalogue,
  readRow,
  type Cell,
} from '../reading';
import type { Editor } from '../use-drafts';
import { wordsOf } from '../use-pasting';
import classes from './Grid.module.css';
import { Picker } from './Picker';
import { factsOf, lastBought, SizeOption } from './SizeOption';

interface Props {
  editor: Editor;
  row: Row;
  number: number;
  usual: Offer<Size>;
  quoted?: DeskQuote['lines'][number];
  /** An attempt to place the order was stopped, so even the line being typed shows its fault. */
  isChecked: boolean;
  onPaste: (event: ClipboardEvent) => void;
}

export function GridRow({
  editor,
  row,
  number,
  usual,
  quoted,
  isChecked,
  onPaste,
}: Props): ReactElement {
  const { draft, change, changeRow } = editor;
  const { item, pasted } = row;
  const size = item.chosen;
  const [isFocused, setIsFocused] = useState(false);
  const { fault } = isFocused && !isChecked ? {} : readRow(row, isAtCounter(draft));

  const text = item.text.trim();
  const other = outsideCatalogue(text);
  const query = useQueryText(text, item.place !== undefined);
  // The search knows fewer words than the reader, so the reader's options stand until something is typed.
  const suggested =
    pasted?.options?.length && item.text === wordsOf(pasted.line) ? pasted.options : undefined;
  const given = other ? [other] : suggested;
  const isSought = !given && (isFocused || item.place !== undefined);
  const found = offerOf(
    useSizes(
      draft.customer.chosen?.id,
      isSought ? query : '',
      isAtCounter(draft) ? today() : draft.day.chosen?.id || undefined,
      addressOf(draft),
    ),
    (sizes) => sizes,
    query === text,
  );

  function remove(): void {
    const index = number - 1;
    focusField(`item ${draft.rows[index + 1]?.id}`);
    change(({ rows }) => ({ rows: rows.filter(({ id }) => id !== row.id) }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    const isOnItem = (target as HTMLElement).role === 'combobox';
    if (altKey && key === 'Delete' && number < draft.rows.length) remove();
    // Enter on an empty line, with nothing picked from its list, ends the lines.
    else if (
      key === 'Enter' &&
      !ctrlKey &&
      !metaKey &&
      isOnItem &&
      isBlank(row) &&
      event.currentTarget.querySelector('[role=listbox], [role=status]') === null
    )
      focusField('po');
    else return;
    event.preventDefault();
  }

  const cell = (name: Exclude<Cell, 'item'>, label: string, more: TextInputProps): ReactElement => (
    <TextInput
      size="sm"
      className={classes[name]}
      data-field={`${name} ${row.id}`}
      aria-label={`${label}, line ${number}`}
      autoComplete="off"
      value={name === 'amount' ? amountIn(row) : row[name]}
      error={fault?.cell === name}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) => changeRow(row.id, { [name]: currentTarget.value })}
      {...more}
    />
  );
  const FIGURE = { inputMode: 'decimal', maxLength: 12 } as const;
  // The quote knows the day and the quantity.
  const listPrice =
    quoted && size?.code
      ? (quoted.list_price_sen ?? quoted.price_per_kg_sen ?? quoted.price_sen)
      : size && listPriceOf(size);
  // Judged by the typing alone, so that Enter goes the same way before the item's answer as after.
  const asksWhy = row.price.trim() !== '' && !isFree(row.price) && !other;
  const remarks = [
    pasted &&
      (pasted.isMessage
        ? 'A pasted message, which is read once the customer is picked.'
        : `“${pasted.line.text}”`),
    !size && pasted?.line.problem,
    !size && suggested?.[0] && `Perhaps ${suggested[0].description} · ${suggested[0].uom}`,
    size && factsOf(size),
    size && lastBought(size),
    item.place !== undefined && found.error && 'The search got no answer.',
  ];

  return (
    <div
      role="group"
      aria-label={`Line ${number}`}
      className={classes.row}
      data-blank={isBlank(row) || undefined}
      onFocus={() => setIsFocused(true)}
      onBlur={() => setIsFocused(false)}
      onKeyDown={onKeyDown}
    >
      <div className={classes.item}>
        <Picker
          size="sm"
          field={`item ${row.id}`}
          aria-label={`Item, line ${number}`}
          placeholder="Name or code, or paste a message"
          nothing={
            text
              ? 'Nothing on their price list matches. Start with + for something else.'
              : 'They have bought nothing yet.'
          }
          error={fault?.cell === 'item'}
          offer={given ? { options: given, isCurrent: true } : text ? found : usual}
          value={item}
          nameOf={({ description, uom }) => `${description} · ${uom}`}
          onChange={(next) => changeRow(row.id, { item: next })}
          onPaste={onPaste}
        >
          {(option) => <SizeOption size={option} />}
        </Picker>
      </div>
      {cell('amount', 'Quantity', {
        ...STOP,
        ...FIGURE,
        placeholder: size?.is_loose ? 'kg' : 'Qty',
        rightSection: size?.is_loose && amountIn(row) && <small>kg</small>,
        rightSectionWidth: 24,
      })}
      {isAtCounter(draft) && cell('weight', 'Weight', { ...FIGURE, placeholder: 'kg' })}
      {cell('note', 'Note', { maxLength: 200, placeholder: 'Note' })}
      {cell('price', 'Price', {
        ...(other && STOP),
        ...FIGURE,
        placeholder: listPrice ? plainMoney(listPrice) : 'Price',
      })}
      {asksWhy &&
        cell('reason', 'Reason for the price', {
          ...STOP,
          maxLength: 300,
          placeholder: 'A reason for this price',
          leftSection: <small>Why</small>,
          leftSectionWidth: 42,
        })}
      <Text size="sm" fw={600} className={classes.total}>
        {quoted && (quoted.line_total_sen ? formatMoney(quoted.line_total_sen) : 'Free')}
      </Text>
      {number < draft.rows.length && (
        <ActionIcon
          variant="subtle"
          color="gray"
          className={classes.remove}
          tabIndex={-1}
          aria-label={`Remove line ${number}`}
          onClick={remove}
        >
          <IconX size={16} />
        </ActionIcon>
      )}
      <Text size="xs" c="dimmed" className={classes.remarks}>
        {fault && (
          <Text span inherit c="red" fw={600}>
            {fault.text}{' '}
          </Text>
        )}
        {remarks.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
