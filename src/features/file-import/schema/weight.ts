import { readDecimal } from './decimal.ts';
import { CellError } from './errors.ts';
import { textOf } from './text.ts';
import type { Cell, CellReader, DecimalMark } from './types.ts';

const UNIT = /(?<![a-z])(?:(kgs?|kilos?|kilograms?)|g|gms?|gr|grams?)(?![a-z])\.?/i;
/** From here up, a figure with no unit is likelier to be grams than kilograms. */
const MOST_BARE_KILOGRAMS = 100;

function unitIn(text: string): 'kg' | 'g' | undefined {
  const found = UNIT.exec(text);
  return found ? (found[1] ? 'kg' : 'g') : undefined;
}

/** `1,250` is a decimal in kilograms and a thousand in grams, as the other reading is no weight. */
function markFor(figure: Cell, isGrams: boolean): DecimalMark | undefined {
  if (typeof figure !== 'string') return undefined;
  const [, mark] =
    (isGrams ? /^(?:[1-9]|[1-9]\d\d?(?!.000))([.,])\d{3}$/ : /^\d*([.,])\d+$/).exec(figure) ?? [];
  if (!mark) return undefined;
  return (mark === '.') === isGrams ? ',' : '.';
}

/** A weight as whole grams. Its unit is the cell's own, or else the heading's, or else kilograms. */
export function grams(most: number, bounds: string): CellReader<number> {
  return (cell, { decimalMark, heading }) => {
    const text = textOf(cell).normalize('NFKC');
    // The words are set apart for a heading such as NominalKg.
    const unit = unitIn(text) ?? unitIn(heading.replace(/nominal|weight/gi, ' '));
    if (!unit && /(?<![a-z])(lbs?|oz|pounds?)\b/i.test(`${text} ${heading}`))
      throw new CellError('must be in kilograms or grams.');
    const figure = typeof cell === 'string' ? text.replace(UNIT, '').trim() : cell;
    const amount = readDecimal(figure, markFor(figure, unit === 'g') ?? decimalMark);
    if (!unit && amount.gte(MOST_BARE_KILOGRAMS))
      throw new CellError('could be grams or kilograms. Put g or kg after it, or in the heading.');
    const exact = unit === 'g' ? amount : amount.times(1000);
    if (!exact.round().eq(exact) || exact.lt(1) || exact.gt(most))
      throw new CellError(`must be ${bounds}.`);
    return exact.toNumber();
  };
}
