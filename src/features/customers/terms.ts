import type { Field } from '@/components/form/sections';
import type { Lookups } from './lookups';

export function termsFields({ priceTags, agents, terms }: Lookups): Field[] {
  return [
    { name: 'price_tag', label: 'Price tag', options: priceTags },
    {
      name: 'term',
      label: 'Credit terms',
      options: terms,
      hint: 'Cash allows no credit, whatever the limits.',
    },
    {
      name: 'approved_credit_limit_sen',
      label: 'Approved credit limit',
      kind: 'money',
      placeholder: '3000',
      hint: 'For the accounting system only.',
    },
    {
      name: 'approved_credit_overdue_limit_sen',
      label: 'Approved credit overdue limit',
      kind: 'money',
      placeholder: '2000',
      hint: 'This is the limit that checkout enforces. Zero means no credit.',
    },
    // A new shop has none, and must still be able to approve someone.
    { name: 'agent', label: 'Agent', options: agents, optional: agents.length === 0 },
  ];
}

/** As on the staff form, but a customer may have no agent. */
export function customerTermsFields(lookups: Lookups): Field[] {
  return termsFields(lookups).map((field) =>
    field.name === 'agent' ? { ...field, optional: true, placeholder: 'None' } : field,
  );
}
