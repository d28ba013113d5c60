import type { Mapping, Reading } from '../schema/types.ts';

export type ColumnChoice = Pick<Reading<unknown>, 'headings' | 'mapping'>;

/**
 * An earlier choice, applied to a file whose columns may have moved or grown. Undefined when it changes
 * nothing, or when the file lacks a column that was chosen and so has another layout.
 */
export function recall(choice: ColumnChoice, file: ColumnChoice): Mapping | undefined {
  // Headings are stored cut to this length.
  const headings = file.headings.map((heading) => heading.slice(0, 100));
  const isSameLayout = JSON.stringify(headings) === JSON.stringify(choice.headings);
  const mapping: Mapping = {};
  for (const [field, recognised] of Object.entries(file.mapping)) {
    const chosen = choice.mapping[field];
    if (chosen == null) {
      const wasPassedOver =
        chosen === null && recognised !== null && choice.headings.includes(headings[recognised]!);
      mapping[field] = wasPassedOver ? null : recognised;
      continue;
    }
    const heading = choice.headings[chosen]!;
    const isAlone = heading !== '' && headings.filter((each) => each === heading).length === 1;
    if (!isSameLayout && !isAlone) return undefined;
    mapping[field] = isSameLayout ? chosen : headings.indexOf(heading);
  }
  return Object.keys(mapping).some((field) => mapping[field] !== file.mapping[field])
    ? mapping
    : undefined;
}
