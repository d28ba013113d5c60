import type { Letter } from '../letter.ts';

/** What the outbox adds to every mail's details. */
export interface Common {
  shop_name: string;
  customer_id: string;
  business_name: string | null;
  /** It goes to a customer's noted address, so a link into the shop would lead nowhere. */
  has_no_login?: boolean;
}

export type Letters<DetailsByKind> = {
  [Kind in keyof DetailsByKind]: (details: Common & DetailsByKind[Kind]) => Letter;
};

export const day = (isoDate: string): string => isoDate.split('-').reverse().join('/');
export const nameOf = ({ business_name }: Common): string => business_name ?? 'A customer';
