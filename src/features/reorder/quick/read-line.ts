// Reads an order as it would be messaged. Its import is relative, so the database tests can use it too.
import { takeWeight } from './read-weight.ts';

export interface WantedLine {
  /** As it was written. */
  text: string;
  /** The words that name the product. */
  query: string;
  uom?: string;
  /** Missing when the line gives none, or none that can be trusted. */
  quantity?: number;
  /** A weight that is its only amount. It is the order for a loose size, and says nothing of any other. */
  grams?: number;
  /** Its count of pieces, which is the quantity only for a size that is one weighed piece. */
  pieces?: number;
  /** Something in it, such as a count of pieces or a crossing-out, rules out matching it outright. */
  isDoubtful?: boolean;
  problem?: string;
}

export const MAX_LINES = 500;
export const MAX_CHARACTERS = 100_000;
const LONGEST_LINE = 1000;

const SIZE_WORDS = {
  CTN: 'ctn|ctns|carton|cartons|karton|kartun|case|cases',
  PKT: 'pkt|pkts|pk|pack|packs|packet|packets|paket|peket|pek|bungkus|bks|bag|bags|beg',
  BOX: 'box|boxes|bx|kotak|ktk',
  TRAY: 'tray|trays|dulang',
  TUB: 'tub|tubs|bekas',
  PALLET: 'pallet|pallets|palet',
};
const PIECE_WORDS = 'pcs|pc|piece|pieces|biji|keping|ketul';
const LOOSE_WORDS = `${PIECE_WORDS}|cucuk|kg|kgs|kilo|dozen|dozens|doz|dosen`;
const UNIT = `${Object.values(SIZE_WORDS).join('|')}|${LOOSE_WORDS}`;

const NUMBER_WORDS = [
  'one satu',
  'two dua',
  'three tiga',
  'four empat',
  'five lima',
  'six enam',
  'seven tujuh',
  'eight lapan',
  'nine sembilan',
  'ten sepuluh',
];
// "dua belas" and "twenty two" are not two.
const LARGER_NUMBER = /\b(belas|puluh|ratus|setengah|half|twenty|thirty|forty|fifty|hundred)\b/i;
const FILLER =
  /\b(pls|plz|please|tolong|tlg|nak|mau|mahu|order|tq|thanks|ya|ye|je|jer|saja|sahaja|tambah|bagi|hantar|add|need|want|send|boss?|of|qty|kuantiti|quantity)\b/gi;
// In Malay messages "x" is short for "tak".
const NOT_WANTED =
  /[❌❎✖✗🚫]|~.+~|\b(x|tak|tidak) ?(nak|mau|mahu|payah|jadi)\b|\b(jangan|batal|cancel|no|not|don'?t|kurang|less|tukar|change)\b/iu;
// A price, or a pack's own weight: "@ RM25", "850g", "1kg x 6".
const ASIDE =
  /@\s*(rm)?\s*[\d.]+|\brm\s*[\d.]+|\b[\d.]+\s*(g|gm|ml|inch|inci)\b|\b[\d.]+\s*kg(?=\s*[x×*]\s*\d)/gi;
/** From here up, a number with no unit is likelier to count pieces than packs. */
const MOST_BARE_PACKS = 50;
const NO_QUANTITY = 'It gives no quantity.';
const WHOLE_PACKS = 'We sell whole packs. Choose a size, and say how many.';
const CHAT_STAMP = /^(\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/]+,? \d\d?:\d\d.{0,3} -) [^:]{1,40}: /;
const BULLET =
  /^(?:\d\ufe0f?\u20e3\s*|(?:(?!\.\d)[^\p{L}\p{N}(#])+|\(?\d{1,3}\)\s*|#\d{1,3}\s+|\d{1,3}\.(?!\d)\s*|[a-z][.)]\s+)+/iu;

const CIRCLED_NUMBER = /^[\u2460-\u249b\u2776-\u2793]/;
// "2 karipap" and "2 - karipap", but not "2 ctn karipap" or "2 x karipap".
const LEADING_NUMBER = new RegExp(
  String.raw`^[^\p{L}\p{N}.]*(\d{1,3})(?: ?([-–—:=>\]|/,、]+) ?| )(?!(?:x|${UNIT})\b)(?=\p{L})`,
  'iu',
);

// A number that stands alone: not part of a code such as SR-01 or 00120, nor a size such as 6".
const NUMBER = String.raw`(?<![\p{L}\p{N}.,/]|[\p{L}\p{N}]-)([1-9]\d*(?:[.,/]\d+)?|0(?:[.,]\d+)?)(?![\p{L}\p{N}"”]|-\p{N})`;
const ANY_NUMBER = new RegExp(NUMBER, 'giu');

const ANY_NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join(' ').replaceAll(' ', '|')})\\b`, 'i');
// "3 ekor" counts birds or fish, but "sup ekor" is oxtail soup.
const PIECES = new RegExp(
  String.raw`(?<![\d.,/]|\d-)([1-9]\d{0,2}) ?(?:${PIECE_WORDS}|ekor)\b`,
  'i',
);

/** The size that a unit word means, in English or Malay. */
export function sizeOf(word: string): string | undefined {
  return Object.entries(SIZE_WORDS).find(([, words]) =>
    words.split('|').includes(word.toLowerCase()),
  )?.[0];
}

/** Sets numbers apart from what they are often typed against, and writes number words as digits. */
function spaced(text: string): string {
  const words = new RegExp(
    `(?:^|\\b(?=\\w+ (?:${UNIT})\\b))(${NUMBER_WORDS.join(' ').replaceAll(' ', '|')})\\b`,
    'gi',
  );
  return (
    text
      .replace(/[×*]\s*(?=\d)|(?<=\d)\s*×/g, ' x ')
      .replace(/(?<=^|[\s\d])x(?=\d)|(?<=\d)x(?=\s|$)/gi, ' x ')
      .replace(new RegExp(`(?<=\\d)(?=(?:${UNIT})\\b)`, 'gi'), ' ')
      // "otak2" is otak-otak.
      .replace(/\b(otak|onde|jemput)2\b/gi, '$1 $1')
      // A half, and a range, must reach the check for whole numbers in one piece.
      .replace(/(?<=\d)\u2044/g, '/')
      .replace(/(?<=^|\s)\.(?=\d)/g, '0.')
      .replace(/(?<=(?:^|\s)\d+)\s?[-–]\s?(?=\d)/g, '/')
      // "samosa-10" is a quantity, but "SR-01" is a code.
      .replace(/(?<=\p{L}{4})-(?=[1-9])/gu, ' ')
      .replace(/\bse(kotak|karton|paket|bungkus|dulang|bekas)\b/gi, '1 $1')
      .replace(words, (word) =>
        String(NUMBER_WORDS.findIndex((pair) => pair.split(' ').includes(word.toLowerCase())) + 1),
      )
  );
}

/** Without its chat stamp, and short enough for any pattern to be quick on it. */
function plain(text: string): string {
  return text
    .slice(0, LONGEST_LINE)
    .replace(CIRCLED_NUMBER, '')
    .normalize('NFKC')
    .slice(0, LONGEST_LINE)
    .replace(/\s+/g, ' ')
    .replace(CHAT_STAMP, '');
}

function readPacks(text: string, bare: string): WantedLine {
  const cleaned = spaced(bare.replace(BULLET, '').replace(ASIDE, ' ').replace(FILLER, ' ').trim());
  const [number, ...otherNumbers] = cleaned.match(ANY_NUMBER) ?? [];

  const unitWord = new RegExp(`\\b(?:${UNIT})\\b`, 'gi');
  const sizes = new Set(cleaned.match(unitWord)?.map(sizeOf));
  const query = cleaned
    .replace(ANY_NUMBER, ' ')
    .replace(unitWord, ' ')
    .replace(/(?<=^|\s)x(?=\s|$)/gi, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}"]+$/gu, '')
    .replace(/\s+/g, ' ');
  const line = { text, query, uom: [...sizes][0] };
  const doubt = (problem: string): WantedLine => ({ ...line, isDoubtful: true, problem });

  if (text.length > LONGEST_LINE) return doubt('It is too long to be read as one item.');
  if (NOT_WANTED.test(bare)) return doubt('This may mean that it is not wanted.');
  if (sizes.has(undefined)) return doubt(WHOLE_PACKS);
  if (!number) return { ...line, problem: NO_QUANTITY };
  if (sizes.size > 1 || otherNumbers.length > 0 || LARGER_NUMBER.test(cleaned)) {
    return doubt('Its quantity is not clear.');
  }
  const quantity = Number(/^[1-9]\d{0,2}$/.exec(number)?.[0]);
  if (!quantity) return { ...line, problem: 'A quantity is a whole number from 1 to 999.' };
  if (sizes.size === 0 && quantity >= MOST_BARE_PACKS)
    return doubt(`Is ${quantity} pieces or packs? Choose a size, and say how many.`);
  return { ...line, quantity };
}

/** Whether a weight or a count of pieces is meant as such depends on the size that the line turns out to be. */
function readItem(text: string, bare = plain(text)): WantedLine {
  const line = readPacks(text, bare);
  const unlisted = bare.replace(BULLET, '');
  const weight = takeWeight(unlisted, NUMBER_WORDS);
  const pieces = PIECES.exec(unlisted)?.[1];
  if (!weight && !pieces) return line;

  // The word keeps what follows the amount from being taken for a bullet.
  const others = weight?.rest ?? unlisted.replace(PIECES, ' ');
  const rest = readPacks(text, `qty ${others}`);
  const hasOtherAmount =
    rest.problem !== NO_QUANTITY ||
    rest.uom !== undefined ||
    LARGER_NUMBER.test(others) ||
    ANY_NUMBER_WORD.test(others) ||
    /[+]/.test(others);
  if (hasOtherAmount || NOT_WANTED.test(bare)) return line;
  const amount = weight ? { grams: weight.grams } : { pieces: Number(pieces) };
  const problem = line.problem ?? WHOLE_PACKS;
  return { text, query: rest.query, isDoubtful: problem !== NO_QUANTITY, problem, ...amount };
}

/** A line that lists several items, each with its quantity, comes apart. */
function readLine(text: string): WantedLine[] {
  const parts = plain(text)
    .split(/ ?(?:[,;](?!\d)| (?:and|dan|&|\+) ) ?/i)
    .filter(Boolean);
  if (parts.length < 2 || text.length > LONGEST_LINE) return [readItem(text)];
  const items = [];
  for (const part of parts) {
    const item = readItem(part);
    if (!item.query || !(item.quantity ?? item.grams ?? item.pieces)) return [readItem(text)];
    items.push(item);
  }
  return items;
}

/** The number that starts a line may count the lines and not the goods. */
function withoutNumbering(lines: WantedLine[]): WantedLine[] {
  const starts = lines.map(({ text }) => LEADING_NUMBER.exec(plain(text)));
  const numbers = starts.flatMap((start) => (start ? Number(start[1]) : []));
  const follows = (at: number): boolean => numbers[at] === (numbers[at - 1] ?? NaN) + 1;
  // 1 and 2 are a run, and so are any three numbers in a row.
  const endsRun = (at: number): boolean => follows(at) && (numbers[at] === 2 || follows(at - 1));
  let at = -1;

  return lines.map((line, index) => {
    const start = starts[index];
    if (!start) return line;
    at += 1;
    const isInRun = endsRun(at) || endsRun(at + 1) || (follows(at + 1) && endsRun(at + 2));
    const [whole, number, mark] = start;
    if (!isInRun && !(mark && line.quantity)) return line;
    const rest = readItem(line.text, start.input.slice(whole.length));
    if (rest.problem !== NO_QUANTITY) return rest;
    return { ...rest, problem: `Is ${number} the line's number or its quantity? Say how many.` };
  });
}

/** In a list numbered without spaces, "2.3kg topside" is 3 kg. */
function withoutNumberedWeights(lines: WantedLine[]): WantedLine[] {
  const numbers = lines.map(({ text }) => Number(/^(\d{1,3})\./.exec(plain(text))?.[1]));
  return lines.map((line, at) => {
    const number = /^\d+\.\d/.test(plain(line.text)) ? (numbers[at] ?? NaN) : NaN;
    const isInRun = numbers[at - 1] === number - 1 || numbers[at + 1] === number + 1;
    if (!line.grams || !isInRun) return line;
    return {
      ...line,
      grams: undefined,
      isDoubtful: true,
      problem: `Is ${number} the line's number or part of its weight?`,
    };
  });
}

export function tooManyLines(count: number): string | undefined {
  if (count <= MAX_LINES) return undefined;
  return `A list can have at most ${MAX_LINES} lines, and this has ${count.toLocaleString('en')}.`;
}

export function tooManyCharacters(count: number): string | undefined {
  if (count <= MAX_CHARACTERS) return undefined;
  return `A list can have at most ${MAX_CHARACTERS.toLocaleString('en')} characters, and this has ${count.toLocaleString('en')}.`;
}

/** A list that is past a limit. Its message is fit to show. */
export class ListTooLong extends Error {}

function refuse(problem: string | undefined): void {
  if (problem) throw new ListTooLong(problem);
}

/** Every line that holds anything comes back. A list past a limit is refused before it is read. */
export function readList(list: string): WantedLine[] {
  refuse(tooManyCharacters(list.length));
  const texts = list
    .split(/[\r\n\u2028\u2029]+/)
    .map((text) => text.trim())
    .filter(Boolean);
  refuse(tooManyLines(texts.length));

  const lines: WantedLine[] = [];
  for (const text of texts) {
    if (lines.push(...readLine(text)) > MAX_LINES)
      refuse(`A list can have at most ${MAX_LINES} items, and this has more.`);
  }
  return withoutNumberedWeights(withoutNumbering(lines));
}
