import type { Field } from '@/components/form/sections';
import { CATEGORY_NAMES } from '@/lib/words';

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
