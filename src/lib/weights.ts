/** The most of a loose size that one line can ask for. */
export const MAX_LINE_GRAMS = 999_000;

/** 1800 as "1.8 kg". */
export function formatWeight(grams: number): string {
  return `${(grams / 1000).toLocaleString('en-MY', { maximumFractionDigits: 3 })} kg`;
}

/** 1800 as "1.8", for a field or a spreadsheet. */
export function plainWeight(grams: number): string {
  return formatWeight(grams).replace(/,| kg/g, '');
}

const GRAMS = /^([1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9})(?:\.0{1,2})?\s*(?:g|gms?|gr|grams?)$/i;
// Some phones' number pads have only a comma. Before three digits it could as well mark thousands.
const KILOGRAMS =
  /^(\d{0,6})(?:\.(\d{0,3})0*|,(\d{1,2})|(?<=^0),(\d{3}))?\s*(?:kgs?|kilos?|kilograms?)?$/i;

/**
 * Reads `2.5`, `2.5 kg` or `500 g` as whole grams, with no float involved. Zero, part of a gram and
 * anything doubtful are undefined.
 */
export function parseWeight(text: string): number | undefined {
  const [, grams] = GRAMS.exec(text.trim()) ?? [];
  const [, kilograms = '', ...fractions] = KILOGRAMS.exec(text.trim()) ?? [];
  return (
    Number(grams?.replaceAll(',', '') ?? kilograms + fractions.join('').padEnd(3, '0')) || undefined
  );
}
