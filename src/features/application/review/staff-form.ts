import { textsOf, type Field, type Section } from '@/components/form/sections';
import { accountWithCode, termsFields, type Lookups } from '@/features/customers';
import { today } from '@/lib/dates';
import type { Category } from '../application';

export function staffForm(lookups: Lookups, category: Category, isOpen: boolean): Section[] {
  const existingCustomer: Field = {
    name: 'customer_code',
    label: 'Existing customer',
    optional: true,
    options: lookups.customers,
    placeholder: '- No Existing Account -',
    hint: 'If it has an account here, the applicant joins it, on the terms below.',
    wide: true,
  };
  const terms: Field[] = [
    ...termsFields(lookups),
    { name: 'account_number', label: 'Account number', options: lookups.accounts },
  ];
  const keepTerms: Section['sameAs'] = {
    label: "Keep the existing customer's terms",
    values(form) {
      const texts = textsOf([{ fields: terms }], accountWithCode(lookups, form.customer_code));
      return Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
    },
  };
  const canJoin = category === 'horeca';
  return [
    ...(canJoin ? [{ fields: [existingCustomer] }] : []),
    {
      sameAs: canJoin && isOpen ? keepTerms : undefined,
      fields: [
        ...terms,
        { name: 'submitted_by', label: 'Submitted by' },
        { name: 'approved_by', label: 'Approved by' },
        { name: 'date_updated', label: 'Date updated', kind: 'pastDate' },
        { name: 'remark', label: 'Remark', kind: 'paragraph', maxLength: 1000, wide: true },
      ],
    },
  ];
}

/** What an undecided form starts from. An earlier remark is left out: it may be a rejection's reason. */
export function undecidedForm(approver: string): object {
  return { price_tag: 'P_C.O.D', term: 'P_Cash', approved_by: approver, date_updated: today() };
}
