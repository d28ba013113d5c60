import { ADDRESS_FIELDS } from '@/components/form/address-fields';
import { optionsOf, type Field, type Section } from '@/components/form/sections';
import { formatDate } from '@/lib/dates';
import type { TableRow } from '@/lib/rows';
import type { Application, FormTable } from '../application';

export type SectionsOf<Table extends FormTable | 'forms_outlet_information'> = Section<
  keyof TableRow<Table> & string
>[];

export const TIN_FIELD: Field<'tin_number'> = {
  name: 'tin_number',
  label: 'TIN number',
  kind: 'tin',
  optional: true,
  hint: 'Your tax number, for invoices. An individual’s starts with IG; without one, give your 12-digit NRIC.',
};

export const businessRegistration = (): SectionsOf<'forms_business_registration'> => [
  {
    title: 'Business',
    fields: [
      {
        name: 'business_name',
        label: 'Business name',
        hint: 'As registered with SSM.',
        wide: true,
        autoComplete: 'organization',
      },
      { name: 'business_email', label: 'Business email', kind: 'email', autoComplete: 'email' },
      { name: 'website', label: 'Website', optional: true, autoComplete: 'url' },
    ],
  },
  { title: 'Registered address', fields: ADDRESS_FIELDS },
  {
    title: 'Registration',
    fields: [
      {
        name: 'type_of_business',
        label: 'Type of business',
        optional: true,
        options: optionsOf([
          'Sole Proprietorship',
          'Partnership',
          'Private Limited Co.',
          'Public Limited Co.',
        ]),
      },
      { name: 'date_incorporated', label: 'Date of incorporation', kind: 'pastDate' },
      {
        name: 'business_registration_number',
        label: 'Business registration number',
        kind: 'registrationNumber',
        maxLength: 40,
        hint: 'The new number, the old one, or both.',
      },
      {
        name: 'gst_registration_number',
        label: 'GST registration number',
        optional: true,
        maxLength: 40,
      },
      {
        name: 'authorised_capital_sen',
        label: 'Authorised capital',
        kind: 'money',
        hint: 'Enter 0 if there is none.',
      },
      { name: 'paid_up_capital_sen', label: 'Paid-up capital', kind: 'money' },
      { ...TIN_FIELD, wide: true },
    ],
  },
  {
    title: 'Managing director or general manager',
    fields: [
      { name: 'name_of_md_or_gm', label: 'Name of MD/GM' },
      { name: 'email_of_md_or_gm', label: 'Email of MD/GM', kind: 'email' },
      { name: 'phone_number_of_md_or_gm', label: 'Telephone of MD/GM', kind: 'phone' },
      {
        name: 'fax_of_md_or_gm',
        label: 'Fax of MD/GM',
        kind: 'phone',
        hint: 'No fax? Repeat the telephone number.',
      },
    ],
  },
  {
    title: 'Purchasing',
    sameAs: {
      label: 'Same as above',
      values: (form) => ({ name_of_purchasing_manager: form.name_of_md_or_gm }),
    },
    fields: [{ name: 'name_of_purchasing_manager', label: 'Name of purchasing manager' }],
  },
];

export const bankingDetails = (): SectionsOf<'forms_banking_details'> => [
  {
    fields: [
      { name: 'name_of_bank', label: 'Name of bank' },
      { name: 'branch', label: 'Branch' },
      { name: 'a_c_no', label: 'Account number', kind: 'bankAccount' },
      {
        name: 'swift_code',
        label: 'SWIFT code',
        kind: 'swiftCode',
        hint: 'On your bank’s website or your statement.',
      },
    ],
  },
];

type Contact = `${'billing' | 'payment'}_contact_${1 | 2}`;
type ContactField = `${Contact}_${'name' | 'phone_number' | 'email'}`;

function contact(
  title: string,
  prefix: Contact,
  sameAs?: Section<ContactField>['sameAs'],
): Section<ContactField> {
  const optional = prefix.endsWith('2');
  return {
    title,
    sameAs,
    fields: [
      { name: `${prefix}_name`, label: 'Name', optional, wide: true },
      { name: `${prefix}_phone_number`, label: 'Phone number', kind: 'phone', optional },
      { name: `${prefix}_email`, label: 'Email', kind: 'email', optional },
    ],
  };
}

function sameAsBilling(rank: 1 | 2, label: string): Section<ContactField>['sameAs'] {
  const parts = ['name', 'phone_number', 'email'];
  return {
    label,
    values: (form) =>
      Object.fromEntries(
        parts.map((part) => [
          `payment_contact_${rank}_${part}`,
          form[`billing_contact_${rank}_${part}`],
        ]),
      ),
  };
}

export const billingInformation = ({
  forms_business_registration: business,
}: Application): SectionsOf<'forms_billing_information'> => [
  contact('Primary billing contact', 'billing_contact_1', {
    label: 'Same as the MD/GM',
    values: () => ({
      billing_contact_1_name: business?.name_of_md_or_gm,
      billing_contact_1_phone_number: business?.phone_number_of_md_or_gm,
      billing_contact_1_email: business?.email_of_md_or_gm,
    }),
  }),
  contact('Primary payment contact', 'payment_contact_1', sameAsBilling(1, 'Same as above')),
  contact('Secondary billing contact', 'billing_contact_2'),
  contact('Secondary payment contact', 'payment_contact_2', sameAsBilling(2, 'Same as above')),
];

export const referenceInformation = (): SectionsOf<'forms_reference_information'> =>
  ([1, 2, 3] as const).map((rank) => ({
    title: `Supplier ${rank}`,
    fields: [
      { name: `supplier_${rank}_name`, label: 'Name', optional: rank > 1 },
      { name: `supplier_${rank}_tel`, label: 'Telephone', kind: 'phone', optional: rank > 1 },
    ],
  }));

export const declaration = (): SectionsOf<'forms_declaration'> => [
  {
    fields: [
      { name: 'name', label: 'Name', autoComplete: 'name' },
      { name: 'position', label: 'Position', autoComplete: 'organization-title' },
      {
        name: 'ic_number',
        label: 'IC number',
        kind: 'identityNumber',
        hint: 'Or a passport number.',
      },
      { name: 'date', label: 'Date', kind: 'pastDate', initial: formatDate(new Date()) },
    ],
  },
];
