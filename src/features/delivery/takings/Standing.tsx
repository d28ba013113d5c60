import { Badge, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatMoney } from '@/lib/money';

export const STATUSES = [
  { value: 'to-count', label: 'To count', color: 'turmeric' },
  { value: 'differs', label: 'Differs', color: 'red' },
  { value: 'agreed', label: 'Agreed', color: 'pandan' },
];

export function Standing({ status }: { status: string }): ReactElement {
  const { label, color } = STATUSES.find(({ value }) => value === status) ?? {};
  return <Badge color={color}>{label}</Badge>;
}

/** What was counted less what was recorded. */
export function Difference({ sen }: { sen: number }): ReactElement {
  return sen === 0 ? (
    <>None</>
  ) : (
    <Text span inherit fw={700} c="red.9">
      {formatMoney(Math.abs(sen))} {sen < 0 ? 'short' : 'over'}
    </Text>
  );
}
