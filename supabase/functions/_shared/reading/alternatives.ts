// What else a line's words could mean. A translation picks one meaning, and a shop may sell the others too.
import { FOODS, goesUnsaid, RANKS, TERMS, termsOf, type Term } from './lexicon.ts';
import senses from './vocabulary/senses.json' with { type: 'json' };
import { isChinese, listed, remembering, stemOf, wordsIn } from './words.ts';

const SENSES = new Map(Object.entries(senses));
const keyOf = (words: string[]): string => words.map(stemOf).join(' ');

/** "susu" is also "susu pekat", and "cheese" is also cheddar. */
const sortsOf = remembering((phrase): string[][] => {
  const words = phrase.split(' ');
  const [term, other] = FOODS.get(words.join('')) ?? [];
  const second = listed(SENSES.get(phrase) ?? SENSES.get(words.join('')) ?? '').map(wordsIn);
  if (!term || other || !RANKS[term.role ?? 'quality']) return second;
  const key = keyOf(words);
  // What a thing is comes last in English and Chinese, and first in Malay.
  const mayLead = !isChinese(phrase) && key !== keyOf(wordsIn(term.id));
  const isSort = ({ role, kinds, forms }: Term): boolean =>
    kinds?.includes(term.id) === true ||
    (role === term.role &&
      forms.some(
        (form) =>
          FOODS.get(form.join(''))?.length === 1 &&
          (keyOf(form).endsWith(` ${key}`) || (mayLead && keyOf(form).startsWith(`${key} `))),
      ));
  const sorts = [...TERMS.values()].filter((one) => one !== term && isSort(one));
  return [...second, ...sorts.map(({ id }) => wordsIn(id))];
});

const needed = (words: string[]): Term[] =>
  termsOf(words).filter((term, _, all) => !goesUnsaid(term, all));

/** The line with one word at a time in a narrower or a second meaning. */
export function narrowings(words: string[]): string[][] {
  if (needed(words).length > 2) return [];
  const found: string[][] = [];
  for (let at = 0; at < words.length;) {
    const length = FOODS.at(words, at)?.length ?? 1;
    for (const sort of sortsOf(words.slice(at, at + length).join(' ')))
      found.push(words.toSpliced(at, length, ...sort));
    at += length;
  }
  return found;
}

/** In "karipap ayam 2, sardin 3" the second may be a karipap too. */
export function continuations(words: string[], before: string[] = []): string[][] {
  const rankOf = ({ role }: Term): number => RANKS[role ?? 'quality'];
  const [terms, earlier] = [needed(words), needed(before)];
  if (terms.length !== 1 || rankOf(terms[0]!) !== RANKS.ingredient || earlier.length < 2) return [];
  return earlier
    .filter((term) => rankOf(term) > RANKS.ingredient)
    .map(({ id }) => [...words, ...wordsIn(id)]);
}
