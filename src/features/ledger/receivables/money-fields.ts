import type { Answers, Field } from '@/components/form/sections';

export const MONEY_FIELDS: Field[] = [
  { name: 'amount_sen', label: 'Amount', kind: 'money' },
  {
    name: 'method',
    label: 'Method',
    initial: 'bank-transfer',
    options: [
      { value: 'bank-transfer', label: 'Bank transfer' },
      { value: 'cheque', label: 'Cheque' },
      { value: 'cash', label: 'Cash' },
    ],
  },
  {
    name: 'reference',
    label: 'Reference',
    optional: true,
    maxLength: 100,
    hint: 'The customer sees it on the statement.',
  },
];

export function moneyMoved({ amount_sen, method, reference }: Answers): {
  amount_sen: number;
  method: string;
  reference: string;
} {
  return {
    amount_sen: Number(amount_sen),
    method: String(method),
    reference: String(reference ?? ''),
  };
}
