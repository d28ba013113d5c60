// Numbers in figures and in words, with their units.
import { NUMBERS, UNIT_WORDS, UNITS } from './lexicon.ts';
import { nearestAmong, nearestFoods, unknownWords } from './spelling.ts';

export interface Amount {
  /** NaN for a range, or for figures that can be read in two ways. */
  value: number;
  /** The sizes that its unit can mean, or a measure such as KG. */
  sizes?: string[];
}

/** What one pack holds, in grams or millilitres where it has such a unit. */
export interface Pack {
  value: number;
  unit?: 'G' | 'ML';
}

const MEASURES: Record<string, [Pack['unit'], number] | undefined> = {
  KG: ['G', 1000],
  G: ['G', 1],
  L: ['ML', 1000],
  ML: ['ML', 1],
  MEASURE: [undefined, 1],
};

export const isMeasure = ({ sizes }: Amount): boolean => Boolean(MEASURES[sizes?.[0] ?? '']);

export function packOf({ value, sizes }: Amount): Pack {
  const [unit, times] = MEASURES[sizes?.[0] ?? ''] ?? [undefined, 1];
  return { value: Number((value * times).toFixed(3)), unit };
}

type Taken<Value> = { value: Value; end: number } | undefined;

function figuresOf(word: string): number {
  if (/^(?:\d{1,6}|\d{0,6}\.\d{1,3}|\d{1,6},\d{1,2}|0,\d{3})$/.test(word))
    return Number(word.replace(',', '.'));
  return { '1/2': 0.5, '1/4': 0.25, '3/4': 0.75 }[word] ?? NaN;
}

const DIGITS = '零一二三四五六七八九';

function chineseNumber(words: string[], start: number): Taken<number> {
  const written = /^[零一二两三四五六七八九十百]+(?:点[一二三四五六七八九])?/
    .exec(words.slice(start, start + 8).join(''))?.[0]
    .replaceAll('两', '二');
  if (!written) return undefined;
  const parts = /^(?:([^十百])百零?)?(?:([^十百])?(十))?([^十百])?(?:点(.))?$/.exec(written);
  const [, hundreds, tens, ten, ones, tenths] = parts ?? [];
  const digit = (character = '零'): number => DIGITS.indexOf(character);
  // 两三 is two or three, and 一百五 is 150.
  const isClear = parts && !(hundreds && ones && !ten && !written.includes('零'));
  const value =
    digit(hundreds) * 100 + (ten ? digit(tens ?? '一') * 10 : 0) + digit(ones) + digit(tenths) / 10;
  return { value: isClear ? value : NaN, end: start + written.length };
}

function numberWord(words: string[], at: number): Taken<number> {
  const found = NUMBERS.at(words, at);
  return found && { value: Number(found.meaning), end: at + found.length };
}

const TIMES: Record<string, number | undefined> = { puluh: 10, ratus: 100, hundred: 100 };

/** "dua puluh lima", "twenty-five", "duabelas". */
function numberInWords(words: string[], start: number): Taken<number> {
  const [, first, joined] = /^(.+)(belas|puluh|ratus)$/.exec(words[start] ?? '') ?? [];
  const isJoined = first !== undefined && NUMBERS.get(first) !== undefined;
  const lead = isJoined
    ? { value: Number(NUMBERS.get(first)), end: start + 1 }
    : numberWord(words, start);
  if (!lead) return undefined;
  let { value, end } = lead;
  const scale = isJoined
    ? joined
    : /^(belas|puluh|ratus|hundred)$/.test(words[end] ?? '') && words[end++];
  if (scale) value = scale === 'belas' ? value + 10 : value * TIMES[scale]!;

  const isLinked = words[end] === '-' || (words[end] === 'and' && value >= 100);
  const room = value % 100 === 0 ? 100 : value % 10 === 0 ? 10 : 0;
  const rest = value >= 20 ? numberInWords(words, end + Number(isLinked)) : undefined;
  return rest && rest.value >= 1 && rest.value < room
    ? { value: value + rest.value, end: rest.end }
    : { value, end };
}

function numberAt(words: string[], at: number): Taken<number> {
  const word = words[at] ?? '';
  const whole = /^\.?\d/.test(word)
    ? { value: figuresOf(word), end: at + 1 }
    : (chineseNumber(words, at) ?? numberInWords(words, at));
  if (!whole || !Number.isInteger(whole.value)) return whole;
  const next = words[whole.end] ?? '';
  const part = /^\d\/\d$/.test(next)
    ? { value: figuresOf(next), end: whole.end + 1 }
    : numberWord(words, whole.end);
  return part && part.value < 1 && part.value > 0
    ? { value: whole.value + part.value, end: part.end }
    : whole;
}

const nearestUnits = nearestAmong([...UNIT_WORDS.keys()].filter((word) => word.length >= 4));

function unitAt(words: string[], at: number): Taken<string[]> {
  const word = words[at] ?? '';
  if (word === '"') return { value: ['MEASURE'], end: at + 1 };
  // "2 can you send" has no cans in it.
  if (word === 'can' && /^(you|u|i|we|\?)$/.test(words[at + 1] ?? '')) return undefined;
  const found = UNITS.at(words, at);
  if (found) return { value: found.meaning, end: at + found.length };
  if (word.length < 4 || unknownWords([word]).length === 0) return undefined;
  const nearest = nearestUnits(word.replace(/s$/, ''));
  const [sizes, other] = new Set(nearest.map((unit) => UNIT_WORDS.get(unit)!.join(' ')));
  const isFood = sizes && !nearestFoods(word, nearest).some((one) => nearest.includes(one));
  return sizes && !other && !isFood ? { value: sizes.split(' '), end: at + 1 } : undefined;
}

/** "a carton", "sekilo". */
function oneAt(
  words: string[],
  at: number,
): { number: number; unit: NonNullable<Taken<string[]>> } | undefined {
  const word = words[at] ?? '';
  const isArticle = /^(an?|se)$/.test(word);
  const rest = isArticle ? (words[at + 1] ?? '') : /^se(.{3,})/.exec(word)?.[1];
  const sizes = UNITS.get(rest ?? '');
  return sizes && { number: 1, unit: { value: sizes, end: at + (isArticle ? 2 : 1) } };
}

/** The amount that starts at a place, if one does. */
export function amountAt(words: string[], at: number): Taken<Amount> {
  const one = oneAt(words, at);
  const number = one ? { value: 1, end: at } : numberAt(words, at);
  if (!number) return undefined;
  let { value } = number;
  let unit = one?.unit ?? unitAt(words, number.end);
  if (!unit) return { value: { value }, end: number.end };

  // "dua kilo setengah", but not "2 kilo setengah kilo".
  const half = numberWord(words, unit.end);
  if (half?.value === 0.5 && !unitAt(words, half.end)) {
    value += 0.5;
    unit = { ...unit, end: half.end };
  }
  // "a dozen packets".
  const counted =
    unit.value[0] === 'DOZEN' && unitAt(words, unit.end + Number(words[unit.end] === 'of'));
  if (counted) return { value: { value: value * 12, sizes: counted.value }, end: counted.end };
  return { value: { value, sizes: unit.value }, end: unit.end };
}
