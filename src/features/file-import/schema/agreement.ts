import { quoted } from './text.ts';
import type { Field, FileRow, FileSchema, Problem } from './types.ts';

/** Where a code, or whatever else names a thing, repeats, these fields may be left blank on its other rows, but must not differ. */
export function checkAgreement<Values extends { code: string }>(
  rows: FileRow<Values>[],
  columns: FileSchema<Values>['columns'],
  fields: Field<Values>[],
  report: (problem: Problem) => void,
  nameOf = (row: Values): string => row.code,
): void {
  for (const field of fields) {
    const shown = (row: Values): string => {
      const value = row[field];
      if (field.endsWith('_grams')) return `${String(value)} g`;
      return quoted(field.endsWith('_sen') ? (Number(value) / 100).toFixed(2) : String(value));
    };
    const firsts = new Map<string, FileRow<Values>>();
    for (const row of rows) {
      if (row[field] === null) continue;
      const first = firsts.get(nameOf(row).toUpperCase());
      if (!first) firsts.set(nameOf(row).toUpperCase(), row);
      else if (first[field] !== row[field]) {
        const message = `${columns[field].label} of ${nameOf(row)} is ${shown(row)} here but ${shown(first)} on line ${first.line}.`;
        report({ line: row.line, message });
      }
    }
  }
}
