import type { Field } from '@/components/form/sections';
import { termsFields, type Lookups } from '@/features/application';
import { CATEGORY_NAMES } from '@/lib/words';
import type { Customer } from './queries';

// Plain text throughout, so that whatever an import brought can be saved again as it is.
export const DETAIL_FIELDS: Field[] = [
  { name: 'business_name', label: 'Business name', wide: true },
  {
    name: 'category',
    label: 'Category',
    options: Object.entries(CATEGORY_NAMES).map(([value, label]) => ({ value, label })),
    initial: 'horeca',
    hint: 'Retail orders can only be picked up.',
  },
  {
    name: 'customer_code',
    label: 'Accounting code',
    optional: true,
    maxLength: 20,
    hint: 'Imports and the export find the customer by it.',
  },
  { name: 'registration_number', label: 'Registration number', optional: true, maxLength: 40 },
  { name: 'tin_number', label: 'TIN', optional: true, maxLength: 14 },
  {
    name: 'billing_address',
    label: 'Billing address',
    kind: 'paragraph',
    optional: true,
    maxLength: 800,
    wide: true,
  },
  { name: 'person_in_charge', label: 'Person in charge', optional: true },
  { name: 'phone_number', label: 'Phone number', optional: true, maxLength: 30 },
  { name: 'email', label: 'Email', optional: true, maxLength: 254, wide: true },
];

/** As on the staff form, but an imported customer may have no agent, or one that the form hides. */
export function customerTermsFields(lookups: Lookups, customer?: Customer): Field[] {
  const agent = customer?.agent;
  const isHidden = agent && !lookups.agents.some(({ value }) => value === agent);
  const agents = isHidden ? [...lookups.agents, { value: agent, label: agent }] : lookups.agents;
  return termsFields({ ...lookups, agents }).map((field) =>
    field.name === 'agent' ? { ...field, optional: true, placeholder: 'None' } : field,
  );
}
