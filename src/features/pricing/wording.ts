import { formatDate } from '@/lib/dates';
import type { SpecialPrice } from './special-prices';

export function daysOf({
  starts_on,
  ends_on,
}: Pick<SpecialPrice, 'starts_on' | 'ends_on'>): string {
  if (starts_on && ends_on) return `${formatDate(starts_on)} to ${formatDate(ends_on)}`;
  if (starts_on) return `From ${formatDate(starts_on)}`;
  return ends_on ? `Until ${formatDate(ends_on)}` : 'Always';
}

export const minimumOf = (min_quantity: number, isLoose = false): string =>
  min_quantity > 1 ? `${min_quantity}${isLoose ? ' kg' : ''} or more` : 'Any';
