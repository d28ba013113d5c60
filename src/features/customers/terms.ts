import type { Field } from '@/components/form/sections';
import type { Lookups } from './lookups';
import type { Customer } from './queries';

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
    { name: 'agent', label: 'Agent', options: agents },
  ];
}

/** As on the staff form, but an imported customer may have no agent, or one that the form hides. */
export function customerTermsFields(lookups: Lookups, customer?: Customer): Field[] {
  const agent = customer?.agent;
  const isHidden = agent && !lookups.agents.some(({ value }) => value === agent);
  const agents = isHidden ? [...lookups.agents, { value: agent, label: agent }] : lookups.agents;
  return termsFields({ ...lookups, agents }).map((field) =>
    field.name === 'agent' ? { ...field, optional: true, placeholder: 'None' } : field,
  );
}
