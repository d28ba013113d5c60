import type { ReactElement } from 'react';
import { SearchSelect } from '@/components/form/SearchSelect';
import type { InputProps } from '@/components/form/sections';
import { HOLDERS, SIZES } from './finding';

export const HolderInput = (props: InputProps): ReactElement => (
  <SearchSelect {...props} finder={HOLDERS} />
);

export const SizeInput = (props: InputProps): ReactElement => (
  <SearchSelect {...props} finder={SIZES} />
);
