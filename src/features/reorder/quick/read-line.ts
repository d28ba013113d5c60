// Reads an order as it would be messaged. It imports nothing, so the database tests can use it too.

export interface WantedLine {
  /** As it was written. */
  text: string;
  /** The words that name the product. */
  query: string;
  uom?: string;
  /** Missing when the line gives none, or none that can be trusted. */
  quantity?: number;
  /** Something in it, such as a count of pieces or a crossing-out, rules out matching it outright. */
  isDoubtful?: boolean;
  problem?: string;
}

export const MAX_LINES = 500;

const SIZE_WORDS = {
  CTN: 'ctn|ctns|carton|cartons|karton|kartun|case|cases',
  PKT: 'pkt|pkts|pk|pack|packs|packet|packets|paket|peket|pek|bungkus|bks|bag|bags|beg',
  BOX: 'box|boxes|bx|kotak|ktk',
  TRAY: 'tray|trays|dulang',
  TUB: 'tub|tubs|bekas',
  PALLET: 'pallet|pallets|palet',
};
const LOOSE_WORDS =
  'pcs|pc|piece|pieces|biji|keping|ketul|cucuk|kg|kgs|kilo|dozen|dozens|doz|dosen';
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
const CHAT_STAMP = /^(\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/]+,? \d\d?:\d\d.{0,3} -) [^:]{1,40}: /;
const BULLET =
  /^(?:\d\ufe0f?\u20e3\s*|(?:(?!\.\d)[^\p{L}\p{N}(#])+|\(?\d{1,3}\)\s*|#\d{1,3}\s+|\d{1,3}\.(?!\d)\s*|[a-z][.)]\s+)+/iu;

// A number that stands alone: not part of a code such as SR-01 or 00120, nor a size such as 6".
const NUMBER = String.raw`(?<![\p{L}\p{N}.,/]|[\p{L}\p{N}]-)([1-9]\d*(?:[.,/]\d+)?|0(?:[.,]\d+)?)(?![\p{L}\p{N}"”]|-\p{N})`;
const ANY_NUMBER = new RegExp(NUMBER, 'giu');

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

function readItem(text: string): WantedLine {
  const bare = text.normalize('NFKC').replace(CHAT_STAMP, '');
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

  if (NOT_WANTED.test(bare)) return doubt('This may mean that it is not wanted.');
  if (sizes.has(undefined)) return doubt('We sell whole packs. Choose a size, and say how many.');
  if (!number) return { ...line, problem: 'It gives no quantity.' };
  if (sizes.size > 1 || otherNumbers.length > 0 || LARGER_NUMBER.test(cleaned)) {
    return doubt('Its quantity is not clear.');
  }
  const quantity = Number(/^[1-9]\d{0,2}$/.exec(number)?.[0]);
  if (!quantity) return { ...line, problem: 'A quantity is a whole number from 1 to 999.' };
  if (sizes.size === 0 && quantity >= MOST_BARE_PACKS)
    return doubt(`Is ${quantity} pieces or packs? Choose a size, and say how many.`);
  return { ...line, quantity };
}

export function linesOf(list: string): string[] {
  return list
    .split(/[\r\n\u2028\u2029]+/)
    .map((text) => text.trim())
    .filter(Boolean);
}

/** Every line that holds anything comes back. One that lists several items comes back as several. */
export function readList(list: string): WantedLine[] {
  return linesOf(list).flatMap((text) => {
    const parts = text
      .replace(CHAT_STAMP, '')
      .slice(0, 2000)
      .split(/\s*(?:[,;](?!\d)|\s(?:and|dan|&|\+)\s)\s*/i)
      .filter(Boolean)
      .map(readItem);
    return parts.length > 1 && parts.every(({ query, quantity }) => query && quantity)
      ? parts
      : { ...readItem(text.slice(0, 2000)), text };
  });
}
