// Malaysian identifiers, however they are usually typed. Each reader returns the tidy form, or
// undefined for text that cannot be one.

/** The tax authority's stand-in for a buyer who gives no TIN. */
export const GENERAL_TIN = 'EI00000000010';

const compact = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}.()/]/gu, '');

/** The 12-digit SSM number, the older form, or both as `201901000005 (1312525-A)`. */
export function readRegistrationNumber(text: string): string | undefined {
  const plain = compact(text);
  const oldFirst = /^([A-Z]*\d+[A-Z]+)(\d{12})$/.exec(plain);
  const [, current, digits, letters] =
    /^(\d{12})?(?:([A-Z]{0,3}\d{1,9})([A-Z]{1,3}))?$/.exec(
      oldFirst ? `${oldFirst[2]}${oldFirst[1]}` : plain,
    ) ?? [];
  const old = digits && `${digits}-${letters}`;
  if (current ?? old) return current && old ? `${current} (${old})` : (current ?? old);
  // Sabah and Sarawak license businesses in forms of their own.
  return /^[A-Z0-9]+$/.test(plain) && /\d{4}/.test(plain) ? text.trim().toUpperCase() : undefined;
}

/** An identity-card number as `800101-10-1234`. */
function readNric(text: string): string | undefined {
  const [, year, month, day, place, serial] =
    /^(\d\d)(\d\d)(\d\d)(\d\d)(\d{4})$/.exec(compact(text)) ?? [];
  const birth = new Date(Date.UTC(2000 + Number(year), Number(month) - 1, Number(day)));
  return birth.getUTCMonth() + 1 === Number(month)
    ? `${year}${month}${day}-${place}-${serial}`
    : undefined;
}

/** A foreign director has a passport instead. */
export function readNricOrPassport(text: string): string | undefined {
  return readNric(text) ?? /^[A-Z]{1,2}\d{6,9}[A-Z]?$/.exec(compact(text))?.[0];
}

/** An individual without a TIN may give an identity-card number. */
export function readTin(text: string): string | undefined {
  const plain = compact(text).replace(/^(SG|OG)/, 'IG');
  const isTin = /^(IG|EI|CS?|D|FA?|PT|T[ACNRP]|J|LE)\d{8,13}$/.test(plain) && plain.length <= 14;
  return isTin || readNric(plain) ? plain : undefined;
}

export function readSwiftCode(text: string): string | undefined {
  return /^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$/.exec(compact(text))?.[0];
}

export function readBankAccount(text: string): string | undefined {
  return /^\d{5,30}$/.exec(compact(text))?.[0];
}
