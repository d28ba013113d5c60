import { parseWeight } from '../../../lib/weights.ts';

const KILOS = String.raw`(?:kgs?|kilos?|kilograms?)`;
const PRICE = new RegExp(
  String.raw`(?:@ ?(?:rm)?|\brm) ?[\d.]+(?: ?(?:/|per|a|se) ?${KILOS}\b)?`,
  'gi',
);
const FRACTIONS = {
  'setengah|half(?: an?)?|1[/\u2044]2': '0.5',
  'suku|1[/\u2044]4': '0.25',
  '3[/\u2044]4': '0.75',
};
// It may follow an "x" or a comma, but is no part of a word, a code or a longer number.
const WEIGHT = new RegExp(
  String.raw`(?<![\p{L}\p{N}./\u2044]|\d,)x?((?:\d[\d.,]*|\.\d+) ?(?:${KILOS}|g|gms?|gr|grams?))(?![\p{L}\p{N}])`,
  'giu',
);

/** "setengah kilo", "1/2 kg", "dua kilo" and "sekilo" in figures. */
function inFigures(text: string, numberWords: string[]): string {
  const spellings = [
    ...Object.entries(FRACTIONS),
    ...numberWords.map((words, index) => [words.replace(' ', '|'), String(index + 1)]),
    ['se|a', '1'],
  ];
  return spellings.reduce(
    (figured, [words, figure]) =>
      figured.replace(new RegExp(String.raw`\b(?:${words}) ?${KILOS}\b`, 'gi'), `${figure} kg`),
    text,
  );
}

/** The one weight that a line gives, and the line without it. `numberWords` count from one. */
export function takeWeight(
  text: string,
  numberWords: string[],
): { grams: number; rest: string } | undefined {
  const figured = inFigures(text.replace(PRICE, ' '), numberWords);
  const [weight, another] = figured.matchAll(WEIGHT);
  const grams = another ? undefined : parseWeight(weight?.[1] ?? '');
  return grams ? { grams, rest: figured.replace(WEIGHT, ' ') } : undefined;
}
