// Pairs the names in a sentence with their amounts.
import { MAX_LINE_GRAMS } from '../../../../src/lib/weights.ts';
import { isMeasure, packOf, type Amount, type Pack } from './amounts.ts';
import type { Token } from './tokens.ts';
import type { WantedLine } from './types.ts';

export interface Item {
  wanted: WantedLine;
  /** Those that name the product, folded. */
  words: string[];
  /** Those of the item before it on the same line. */
  wordsBefore?: string[];
  /** How much is asked for. */
  amount?: Amount;
  /** What the line says that one holds: the 850 g of "popcorn chicken 850g x 3". */
  packs: Pack[];
  /** It takes back or changes something, perhaps on another line. */
  isRetraction?: boolean;
}

/** The tokens of one item. */
export interface Group {
  tokens: Token[];
  /** Its amount may be its neighbour's. */
  isTangled?: boolean;
}

export const NO_QUANTITY = 'It gives no quantity.';
const UNCLEAR = 'Its quantity is not clear.';

export const has = (tokens: Token[], ...kinds: Token['kind'][]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));

export const hasFood = (tokens: Token[]): boolean =>
  tokens.some((token) => token.kind === 'name' && token.isFood && !token.isQuality);

export function splitAfter(
  tokens: Token[],
  isEnd: (token: Token, at: number) => boolean,
): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, at) => {
    parts.at(-1)!.push(token);
    if (isEnd(token, at)) parts.push([]);
  });
  return parts.filter((part) => part.length > 0);
}

const goodsIn = (tokens: Token[]): Token[] =>
  tokens.filter(({ kind }) => kind === 'name' || kind === 'amount');

/** A clause with no punctuation, such as "roti 2 ctn satay 3 pkt" or "两箱咖喱角三包沙爹". */
function groupsInClause(tokens: Token[]): Group[] {
  const goods = goodsIn(tokens);
  // A run of names is one N, and each amount is an A.
  const units = goods.filter(
    (token, at) => token.kind === 'amount' || goods[at - 1]?.kind !== 'name',
  );
  const shape = units.map(({ kind }) => (kind === 'name' ? 'N' : 'A')).join('');
  if (!/N.*N/.test(shape) || !/A.*A/.test(shape)) return [{ tokens }];

  const pattern = [/^(?:NA|AN)+$/, /^(?:NA+)+$/, /^(?:A+N)+$/, /^(?:ANA)+$/].findIndex((one) =>
    one.test(shape),
  );
  const parts = shape.match(
    [/NA|AN/g, /NA+/g, /A+N/g, /ANA/g][pattern] ?? (shape[0] === 'N' ? /NA*/g : /A+N?/g),
  )!;
  let count = 0;
  const starts = new Set(parts.map(({ length }) => units[(count += length)]));
  // An amount that "x" joins to the one before it has no name of its own.
  const isTangled =
    pattern < 0 ||
    tokens.some(
      (token, at) =>
        token.kind === 'times' &&
        tokens[at - 1]?.kind === 'amount' &&
        tokens[at + 1]?.kind === 'amount' &&
        starts.has(tokens[at + 1]),
    );
  return splitAfter(tokens, (_, at) => at + 1 < tokens.length && starts.has(tokens[at + 1])).map(
    (part) => ({ tokens: part, isTangled }),
  );
}

/** A comma or an "and" may also stand inside one item: "Samosa, Potato and Pea, 2 pkt". */
function clausesOf(sentence: Token[]): Token[][] {
  const clauses: Token[][] = [];
  for (const clause of splitAfter(sentence, ({ kind }) => kind === 'comma' || kind === 'and')) {
    const last = clauses.at(-1) ?? [];
    const [lastGoods, goods] = [goodsIn(last), goodsIn(clause)];
    const isAmountAlone = goods.length > 0 && !has(goods, 'name');
    const continues = has(last, 'amount')
      ? isAmountAlone ||
        // "susu 2 ctn, low fat".
        (goods.length > 0 &&
          goods.every((token) => token.kind === 'name' && token.isQuality) &&
          clause.length < goods.length + 3) ||
        (!has(last, 'name') && goods[0]?.kind === 'name') ||
        (lastGoods.at(-1)?.kind === 'name' && hasFood(clause) && !has(clause, 'amount'))
      : (hasFood(last) &&
          goods[0]?.kind === 'name' &&
          (hasFood(clause) || has(clause, 'amount'))) ||
        (has(last, 'name') && isAmountAlone);
    if (continues) last.push(...clause);
    else clauses.push(clause);
  }
  return clauses;
}

/** "satay ayam and satay daging 2 pkt each". */
function shared(clause: Token[]): Group[] | undefined {
  const amounts = clause.filter(({ kind }) => kind === 'amount');
  if (amounts.length !== 1 || !has(clause, 'each')) return undefined;
  return splitAfter(clause, ({ kind }) => kind === 'comma' || kind === 'and')
    .filter((part) => has(part, 'name'))
    .map((part) => ({ tokens: has(part, 'amount') ? part : [...part, ...amounts] }));
}

export const groupsOf = (sentence: Token[]): Group[] =>
  clausesOf(sentence).flatMap((clause) => shared(clause) ?? groupsInClause(clause));

/** The one that counts the goods. Any others must describe the pack. */
function countAmong(amounts: Amount[]): Amount | undefined {
  if (amounts.length === 1) return amounts[0];
  const counts = amounts.filter((amount) => !isMeasure(amount));
  const ofPacks = counts.filter(({ sizes }) => sizes && !/^(PCS|PORTION|DOZEN)$/.test(sizes[0]!));
  const [count, other] = ofPacks.length > 0 ? ofPacks : counts;
  return other ? undefined : count;
}

function amountsIn(tokens: Token[]): Amount[] {
  const amounts = tokens.flatMap((token) => (token.kind === 'amount' ? token.amount : []));
  const [unit, other] = tokens.filter((token) => token.kind === 'unit');
  const bare = amounts.filter(({ sizes }) => !sizes);
  // "00120 ctn x 3".
  if (unit && !other && bare.length === 1)
    return amounts.map((amount) => (amount.sizes ? amount : { ...amount, sizes: unit.sizes }));
  const isRepeated = amounts.some(({ sizes }) => sizes?.[0] === unit?.sizes[0]);
  if (unit && !isRepeated && amounts[0]) return [{ value: NaN }];

  // "1 kg 500 g" is one weight.
  const [first, second] = amounts;
  const isOneWeight =
    amounts.length === 2 && first?.sizes?.[0] === 'KG' && second?.sizes?.[0] === 'G';
  const isSideBySide = tokens.some(
    ({ kind }, at) => kind === 'amount' && tokens[at + 1]?.kind === 'amount',
  );
  return isOneWeight && isSideBySide ? [{ value: NaN }] : amounts;
}

function wantedOf(amount: Amount | undefined): Partial<WantedLine> {
  if (!amount) return { problem: NO_QUANTITY };
  const { value, sizes: [size] = [] } = amount;
  if (Number.isNaN(value)) return { isDoubtful: true, problem: UNCLEAR };
  if (size === 'KG' || size === 'G') {
    const grams = packOf(amount).value;
    return Number.isInteger(grams) && grams > 0 && grams <= MAX_LINE_GRAMS
      ? { grams }
      : { isDoubtful: true, problem: 'A weight is from 1 g to 999 kg.' };
  }
  if (isMeasure(amount)) return { problem: NO_QUANTITY };
  const count = size === 'DOZEN' ? value * 12 : value;
  const isPieces = size === 'DOZEN' || size === 'PCS';
  const uom = isPieces ? undefined : size;
  if (!Number.isInteger(count) || count < 1 || count > 999)
    return { uom, isDoubtful: true, problem: 'A quantity is a whole number from 1 to 999.' };
  return isPieces ? { pieces: count } : { uom, quantity: count };
}

export function doubted(item: Item, problem: string): Item {
  return { ...item, wanted: { ...item.wanted, isDoubtful: true, problem } };
}

/** `written` is the line that the tokens came from. */
export function itemOf({ tokens, isTangled }: Group, written: string): Item {
  const names = tokens.filter((token) => token.kind === 'name');
  const query = names
    .map(
      ({ start, end }, at) => (names[at - 1]?.end === start ? '' : ' ') + written.slice(start, end),
    )
    .join('')
    .trim();
  const amounts = amountsIn(tokens);
  const amount = countAmong(amounts) ?? (amounts[0] && { value: NaN });
  const isPack = (one: Amount): boolean =>
    one !== amount || /^(L|ML|MEASURE)$/.test(one.sizes?.[0] ?? '');
  const packs = Number.isNaN(amount?.value) ? [] : amounts.filter(isPack).map(packOf);
  const item = {
    wanted: { text: written, query, ...wantedOf(amount) },
    words: names.flatMap(({ words }) => words).slice(0, 40),
    amount,
    packs: packs.filter(({ value }) => value > 0),
  };
  // "2 ctn + 1" has no pack in it, and neither has a number that cannot be read.
  const isSum =
    amounts.length > 1 &&
    tokens.some(({ kind }, at) => kind === 'and' && tokens[at + 1]?.kind === 'amount');
  return isTangled || isSum || item.packs.length < packs.length ? doubted(item, UNCLEAR) : item;
}
