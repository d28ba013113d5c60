import { SearchSelect } from '@/components/form/SearchSelect';
import type { Field } from '@/components/form/sections';
import { CUSTOMER_FINDER } from '../queries';

export const CUSTOMER_FIELD: Field = {
  name: 'customer_id',
  label: 'Customer',
  wide: true,
  Input: (input) => <SearchSelect {...input} finder={CUSTOMER_FINDER} />,
};
