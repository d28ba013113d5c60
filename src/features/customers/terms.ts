import type { Field } from '@/components/form/sections';
import type { Lookups } from './lookups';

export const SET_BY_ACCOUNTS = 'Accounts sets this.';

export function termsFields({ priceTags, agents, terms, canGiveCredit }: Lookups): Field[] {
  const lockedBecause = canGiveCredit ? undefined : SET_BY_ACCOUNTS;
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
      ...(lockedBecause && { lockedBecause, initial: '0' }),
    },
    {
      name: 'approved_credit_overdue_limit_sen',
      label: 'Approved credit overdue limit',
      kind: 'money',
      placeholder: '2000',
      hint: 'This is the limit that checkout enforces. Zero means no credit.',
      ...(lockedBecause && { lockedBecause, initial: '0' }),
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

/** Once an account is open, its price tag is for sales to change, and the term of its credit for accounts. */
export function lockedForChange(fields: Field[], lookups: Lookups, hasCredit: boolean): Field[] {
  const reasons: Record<string, string | false> = {
    price_tag: !lookups.canSetPrices && 'Sales sets this.',
    term: !lookups.canGiveCredit && hasCredit && SET_BY_ACCOUNTS,
  };
  return fields.map((field) => {
    const lockedBecause = reasons[field.name];
    return lockedBecause ? { ...field, lockedBecause } : field;
  });
}
