import type { Field } from '@/components/form/sections';
import { countOf } from '@/lib/words';
import type { LookupEntry } from './lookups';

export interface LookupList {
  table: string;
  title: string;
  noun: string;
  text: string;
  code: Field;
  /** What can still be changed once an entry exists. */
  fields: Field[];
}

const CODE: Field = {
  name: 'code',
  label: 'Code',
  maxLength: 20,
  hint: 'It cannot be changed later.',
};
const DESCRIPTION: Field = { name: 'description', label: 'Description', maxLength: 100 };

export const DUE_FIELDS: Field[] = [
  {
    name: 'due_rule',
    label: 'Due rule',
    options: [
      { value: 'cash', label: 'Cash: no credit' },
      { value: 'days', label: 'Days after the invoice' },
      { value: 'month-end', label: 'End of a month' },
    ],
  },
  {
    name: 'due_after',
    label: 'Days or months',
    kind: 'wholeNumber',
    initial: '0',
    hint: 'With “End of a month”, 1 means the end of the following month.',
  },
];

export const LISTS: [LookupList, ...LookupList[]] = [
  {
    table: 'price_tags',
    title: 'Price tags',
    noun: 'price tag',
    text: 'A customer sees only the products that have a price for their tag.',
    code: CODE,
    fields: [DESCRIPTION],
  },
  {
    table: 'terms',
    title: 'Credit terms',
    noun: 'credit term',
    text: 'Invoices already issued keep their due dates.',
    code: CODE,
    fields: [DESCRIPTION, ...DUE_FIELDS],
  },
  {
    table: 'agents',
    title: 'Agents',
    noun: 'agent',
    text: 'The salesperson who looks after a customer.',
    code: CODE,
    fields: [DESCRIPTION],
  },
  {
    table: 'control_accounts',
    title: 'Control accounts',
    noun: 'control account',
    text: 'The staff form offers these as “Account number”.',
    code: CODE,
    fields: [DESCRIPTION],
  },
  {
    table: 'customer_master',
    title: 'Accounting customers',
    noun: 'accounting customer',
    text: 'Customers in the accounting system that an application can be linked to.',
    code: CODE,
    fields: [{ name: 'description', label: 'Company name' }],
  },
];

export function dueRuleOf({ due_rule, due_after }: LookupEntry): string {
  if (due_rule === 'cash') return 'No credit';
  const count = due_after ?? 0;
  if (due_rule === 'days') return `${countOf(count, 'day')} after the invoice`;
  return (
    ['End of the same month', 'End of the following month'][count] ??
    `End of the month, ${count} months on`
  );
}
