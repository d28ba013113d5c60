import { ADDRESS_FIELDS, CONTACT_FIELDS } from '@/components/form/address-fields';
import { optionsOf, type Field } from '@/components/form/sections';
import type { Application } from '../application';
import { TIN_FIELD, type SectionsOf } from './horeca';

const NATURE_FIELDS: Field<'nature_of_business' | 'specification'>[] = [
  {
    name: 'nature_of_business',
    label: 'Nature of business',
    optional: true,
    options: optionsOf([
      'Hotel/Restaurant/Cafe',
      'Caterer',
      'Bakery/Central Kitchen',
      'Online Seller',
      'Burger Boy',
      'Dist/W-saler/Mini Market',
      'Others',
    ]),
  },
  {
    name: 'specification',
    label: 'Specify',
    optional: true,
    hint: 'Describe it, if you chose Others.',
  },
];

export const outletInformation = ({
  forms_business_registration: business,
}: Application): SectionsOf<'forms_outlet_information'> => [
  { fields: [{ name: 'outlet_name', label: 'Outlet name', wide: true }, ...NATURE_FIELDS] },
  {
    title: 'Address',
    fields: ADDRESS_FIELDS,
  },
  {
    title: 'Contact',
    sameAs: {
      label: 'Same as the MD/GM',
      values: () => ({
        person_in_charge: business?.name_of_md_or_gm,
        phone_number: business?.phone_number_of_md_or_gm,
      }),
    },
    fields: [
      { name: 'person_in_charge', label: 'Person in charge' },
      { name: 'phone_number', label: 'Mobile number', kind: 'phone' },
    ],
  },
];

export const retailInformation = (): SectionsOf<'forms_retail_information'> => [
  { title: 'Contact', fields: [...CONTACT_FIELDS, { ...TIN_FIELD, wide: true }] },
  { title: 'Address', fields: ADDRESS_FIELDS },
  { title: 'Business', fields: NATURE_FIELDS },
];
