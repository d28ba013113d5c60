// Reads an order as it would be messaged. It imports nothing, so the database tests can use it too.

export interface WantedLine {
  /** As it was written. */
  text: string;
  /** The words that name the product. */
  query: string;
  uom?: string;
  /** Missing when the line gives none, or none that can be trusted. */
  quantity?: number;
  /** The line counts pieces or weight, which no size of ours is. */
  isLoose?: boolean;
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
  /\b(pls|plz|please|tolong|tlg|nak|mau|mahu|order|tq|thanks|ya|of|qty|kuantiti|quantity)\b/gi;
const CHAT_STAMP = /^(\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/]+,? \d\d?:\d\d.{0,3} -) [^:]{1,40}: /;
const BULLET =
  /^(?:[^\p{L}\p{N}(#]+|\(?\d{1,3}\)\s*|#\d{1,3}\s+|\d{1,3}\.(?!\d)\s*|[a-z][.)]\s+)+/iu;

// A number that stands alone: not part of a code such as SR-01 or 00120, nor a size such as 6" or 35 g.
const NUMBER = String.raw`(?<![\p{L}\p{N}.,/]|[\p{L}\p{N}]-)([1-9]\d*(?:[.,/]\d+)?|0(?:[.,]\d+)?)(?![\p{L}\p{N}"”]|-\p{N}|\s*(?:g|gm|ml|inch|inci)\b)`;
/** From the surest way of giving a quantity to the least. */
const QUANTITY_PATTERNS = [
  String.raw`${NUMBER}\s*(?:${UNIT})\b`,
  String.raw`\bx\s+${NUMBER}`,
  String.raw`${NUMBER}\s+x\b`,
  NUMBER,
].map((pattern) => new RegExp(pattern, 'giu'));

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
      // "samosa-10" is a quantity, but "SR-01" is a code.
      .replace(/(?<=\p{L}{4})-(?=[1-9])/gu, ' ')
      .replace(/\bse(kotak|karton|paket|bungkus|dulang|bekas)\b/gi, '1 $1')
      .replace(words, (word) =>
        String(NUMBER_WORDS.findIndex((pair) => pair.split(' ').includes(word.toLowerCase())) + 1),
      )
  );
}

function readItem(text: string): WantedLine {
  const cleaned = spaced(
    text.normalize('NFKC').replace(CHAT_STAMP, '').replace(BULLET, '').replace(FILLER, ' ').trim(),
  );
  const found =
    QUANTITY_PATTERNS.map((pattern) => [...cleaned.matchAll(pattern)]).find(
      (matches) => matches.length > 0,
    ) ?? [];
  const [match] = found;
  const rest =
    match && found.length === 1
      ? `${cleaned.slice(0, match.index)} ${cleaned.slice(match.index + match[0].length)}`
      : cleaned;

  const unitWord = new RegExp(`\\b(?:${UNIT})\\b`, 'gi');
  const units = cleaned.match(unitWord) ?? [];
  const sizes = new Set(units.map(sizeOf));
  const query = rest
    .replace(unitWord, ' ')
    .replace(/(?<=^|\s)x(?=\s|$)/gi, ' ')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}"]+$/gu, '')
    .replace(/\s+/g, ' ');
  const line = { text, query, uom: [...sizes][0], isLoose: sizes.has(undefined) || sizes.size > 1 };

  if (!match) return { ...line, problem: 'It gives no quantity.' };
  if (found.length > 1 || LARGER_NUMBER.test(cleaned))
    return { ...line, problem: 'Its quantity is not clear.' };
  if (!/^[1-9]\d{0,2}$/.test(match[1] ?? ''))
    return { ...line, problem: 'A quantity is a whole number from 1 to 999.' };
  if (line.isLoose)
    return { ...line, problem: 'We sell whole packs. Choose a size, and say how many.' };
  return { ...line, quantity: Number(match[1]) };
}

/** Every line that holds anything comes back. One that lists several items comes back as several. */
export function readList(list: string): WantedLine[] {
  return list
    .split(/[\r\n\u2028\u2029]+/)
    .map((text) => text.trim())
    .filter(Boolean)
    .flatMap((text) => {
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
