import type { Letter } from '../letter.ts';

/** What the outbox adds to every mail's details. */
export interface Common {
  shop_name: string;
  customer_id: string;
  business_name: string | null;
}

export type Letters<DetailsByKind> = {
  [Kind in keyof DetailsByKind]: (details: Common & DetailsByKind[Kind]) => Letter;
};

export const day = (isoDate: string): string => isoDate.split('-').reverse().join('/');
export const nameOf = ({ business_name }: Common): string => business_name ?? 'A customer';
