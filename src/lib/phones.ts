import { formatPhoneNumberIntl } from 'react-phone-number-input/input';

/** `+60123456789` as `+60 12 345 6789`. Anything else is left as it is. */
export function formatPhone(number: string | null): string {
  return formatPhoneNumberIntl(number ?? '') || (number ?? '');
}
