import { formatDate } from './dates';

export type Halal = Record<'halal_issuer' | 'halal_number' | 'halal_expires_on', string | null>;

export function describeHalal({ halal_issuer, halal_number, halal_expires_on }: Halal): string {
  return [halal_issuer, halal_number, `valid until ${formatDate(halal_expires_on)}`]
    .filter(Boolean)
    .join(', ');
}
