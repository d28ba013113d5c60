// Slips of the thumb, spelling by ear, and chat's way of dropping vowels.
import { FOOD_WORDS, FOODS } from './lexicon.ts';
import senses from './vocabulary/senses.json' with { type: 'json' };
import { listed, stemOf } from './words.ts';

const MOST_SPELLINGS = 6;
/** What else a word can mean, where its first meaning finds nothing. */
const SENSES = new Map(Object.entries(senses));

/** Letters added, dropped, changed or swapped with their neighbour. */
function distance(a: string, b: string): number {
  let [older, last]: [number[], number[]] = [[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = isSwap ? older[j - 2]! + 1 : last[j - 1]! + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(last[j]! + 1, row[j - 1]! + 1, changed);
    }
    [older, last] = [last, row];
  }
  return last[b.length]!;
}

const soundOf = (word: string): string =>
  stemOf(word)
    .replaceAll('ph', 'f')
    .replace(/c[hk]?|q/g, 'k')
    .replace(/ee|y/g, 'i')
    .replaceAll('oo', 'u')
    .replaceAll('z', 's')
    .replace(/(?<=[aeiou])h$/, '')
    .replace(/(.)\1+/g, '$1');

const consonantsOf = (word: string): string =>
  (word[0] + word.slice(1).replace(/[aeiou]/g, '')).replace(/(.)\1+/g, '$1');

interface Spelling {
  word: string;
  sound: string;
  consonants: string;
}
const spellingOf = (word: string): Spelling => ({
  word,
  sound: soundOf(word),
  consonants: consonantsOf(word),
});

/** How far a typed word is from a known one, or Infinity when it is too far to be a slip. */
function slipsBetween(typed: Spelling, known: Spelling): number {
  const { length } = typed.word;
  if (typed.sound === known.sound) return 0.5;
  const isShortForm = length < known.word.length && !/[aeiou]/.test(typed.word.slice(1));
  const frames = isShortForm ? [known.consonants, known.consonants.replace('ng', 'g')] : [];
  if (frames.includes(typed.word) || (length > 3 && frames.includes(typed.consonants))) return 0.7;
  if (Math.abs(length - known.word.length) > 2 || typed.sound[0] !== known.sound[0])
    return Infinity;
  const slips = Math.min(
    distance(typed.word, known.word),
    distance(typed.sound, known.sound) + 0.5,
  );
  const longer = Math.max(length, known.word.length);
  const hasSameFrame = typed.consonants === known.consonants;
  const most =
    longer >= 8 || (longer >= 6 && hasSameFrame) ? 2 : longer >= 6 ? 1.5 : Number(longer >= 4);
  return slips <= most ? slips - (hasSameFrame ? 0.25 : 0) : Infinity;
}

function byFirstSound(words: Iterable<string>): Map<string | undefined, Spelling[]> {
  const groups = new Map<string | undefined, Spelling[]>();
  for (const spelling of [...words].map(spellingOf)) {
    const [first] = spelling.sound;
    if (!groups.get(first)?.push(spelling)) groups.set(first, [spelling]);
  }
  return groups;
}

/** Finds those of some words that are nearest to a typed one. */
export function nearestAmong(
  words: Iterable<string>,
): (typed: string, more?: string[]) => string[] {
  let byInitial: Map<string | undefined, Spelling[]> | undefined;
  return (word, more = []) => {
    byInitial ??= byFirstSound(words);
    const typed = spellingOf(word);
    const known = byInitial.get(typed.sound[0]) ?? [];
    let fewest = Infinity;
    let nearest: string[] = [];
    for (const other of [...more.map(spellingOf), ...known]) {
      const slips = slipsBetween(typed, other);
      if (slips < fewest) [fewest, nearest] = [slips, []];
      if (slips === fewest && slips < Infinity) nearest.push(other.word);
    }
    return [...new Set(nearest)];
  };
}

export const nearestFoods = nearestAmong(FOOD_WORDS);

/** Those that may be misspelt. A word of the vocabulary never is: "kambing" is no slip for "kembung". */
export const unknownWords = (words: string[]): string[] =>
  words.filter((word) => /^[a-z]{3,40}$/.test(word) && !FOOD_WORDS.has(word) && !FOODS.get(word));

/** "satayayam" as its two words. */
function halvesOf(word: string): string[][] {
  return Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]).filter((halves) =>
    halves.every((half) => half.length >= 3 && FOOD_WORDS.has(half)),
  );
}

/**
 * What some words may have been meant to be. `nearby` has those that the catalogue lacks, each with the
 * catalogue's words that are like it.
 */
export function respellings(words: string[], nearby: Record<string, string[]>): string[][] {
  let spellings: string[][] = [[]];
  for (const word of words) {
    const isShortSlip = word.length === 2 && /^[a-z]+$/.test(word) && !FOOD_WORDS.has(word);
    const more = Object.hasOwn(nearby, word) ? nearby[word] : isShortSlip ? [] : undefined;
    const nearest = more
      ? [...halvesOf(word), ...nearestFoods(word, more).map((one) => [one])]
      : [];
    spellings = spellings
      .flatMap((start) => (nearest[0] ? nearest : [[word]]).map((next) => [...start, ...next]))
      .slice(0, MOST_SPELLINGS);
  }
  const others = spellings.flatMap((spelling) =>
    spelling.flatMap((word, at) =>
      listed(SENSES.get(word) ?? '').map((sense) => spelling.with(at, sense)),
    ),
  );
  const ofPhrase = spellings.flatMap((spelling) =>
    listed(SENSES.get(spelling.join(' ')) ?? '').map((sense) => sense.split(' ')),
  );
  spellings.push(...(words[1] ? ofPhrase : []), ...others.slice(0, MOST_SPELLINGS));
  // A word too short to be told alone can be told by its neighbour: "har gaw".
  for (let at = 1; at < words.length && spellings.length < 2 * MOST_SPELLINGS; at++) {
    const pair = words.slice(at - 1, at + 1);
    if (!pair.some((word) => word.length === 3 && Object.hasOwn(nearby, word))) continue;
    const [phrase, other] = nearestFoods(pair.join(''));
    const [first = []] = spellings;
    if (
      phrase?.length === pair.join('').length &&
      !other &&
      first.length === words.length &&
      distance(phrase, pair.join('')) === 1
    )
      spellings.push(first.toSpliced(at - 1, 2, phrase));
  }
  // A space may have crept into a word or a code.
  const isPair = words.length === 2 && words.every((word) => /^[a-z\d]+$/.test(word));
  return isPair ? [...spellings, [words.join('')]] : spellings;
}
