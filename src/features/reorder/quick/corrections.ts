// What the buyer changed in a preview, kept by each line's text so that it outlasts editing the others.
import type { WantedLine } from '@reading/types';
import type { Draft } from '@/lib/drafts';
import { amountWanted, keyOf, type PreviewLine } from './preview';

/** Lines that read the same are told apart by their order. */
function namesOf(lines: PreviewLine[]): string[] {
  const seen = new Map<string, number>();
  return lines.map(({ wanted: { text } }) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${seen.get(text)} ${text}`;
  });
}

export function correctionsOf(lines: PreviewLine[]): Draft {
  const names = namesOf(lines);
  const corrections: Draft = {};
  for (const [index, { wanted, matched, chosen, quantity }] of lines.entries()) {
    if (chosen === matched && quantity === amountWanted(wanted, matched)) continue;
    corrections[`size ${names[index]}`] = chosen ? keyOf(chosen) : '';
    corrections[`quantity ${names[index]}`] = quantity;
  }
  return corrections;
}

/** The list with one item in other words. Changing the list itself is what makes the change last. */
export const rewritten = (list: string, { text, at = 0 }: WantedLine, words: string): string =>
  list.slice(0, at) + words + list.slice(at + text.length);

export function corrected(lines: PreviewLine[], corrections: Draft): PreviewLine[] {
  const names = namesOf(lines);
  return lines.map((line, index) => {
    const quantity = corrections[`quantity ${names[index]}`];
    if (quantity === undefined) return line;
    const size = corrections[`size ${names[index]}`];
    return { ...line, quantity, chosen: line.options.find((option) => keyOf(option) === size) };
  });
}
