import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatDate } from '@/lib/dates';
import { nextBreak } from '@/lib/deals';
import { formatMoney } from '@/lib/money';
import { perKilogram, pieceWeight, unitPrice } from '@/lib/weighed-prices';
import type { Size } from '../draft';

export function lastBought({
  last_ordered_on,
  last_price_sen,
  price_per_kg_sen,
}: Size): string | undefined {
  if (!last_ordered_on) return undefined;
  const price = last_price_sen
    ? ` at ${(price_per_kg_sen ? perKilogram : formatMoney)(last_price_sen)}`
    : '';
  return `Last ${formatDate(last_ordered_on)}${price}`;
}

const inStock = ({ stock_left, is_loose }: Size): string | false =>
  stock_left != null && `${stock_left.toLocaleString('en')}${is_loose ? ' kg' : ''} available`;

export const factsOf = (size: Size): string =>
  [
    size.code ?? 'Not in the catalogue',
    size.dimensions,
    pieceWeight(size),
    nextBreak(size),
    inStock(size),
  ]
    .filter(Boolean)
    .join(' · ');

export function SizeOption({ size }: { size: Size }): ReactElement {
  return (
    <>
      <Group justify="space-between" wrap="nowrap" align="baseline" gap="xs">
        <span>
          <b>{size.description}</b> · {size.uom}
        </span>
        <Text span inherit textWrap="nowrap" c={size.is_out_of_stock ? 'red' : undefined}>
          {size.is_out_of_stock ? 'Out of stock' : size.code && unitPrice(size)}
        </Text>
      </Group>
      <Group justify="space-between" gap="0 1rem" fz="xs" c="dimmed">
        <span>{factsOf(size)}</span>
        <span>{lastBought(size)}</span>
      </Group>
    </>
  );
}
