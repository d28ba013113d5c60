import { findDecimalMark, isNumber } from '../schema/decimal.ts';
import { CellError } from '../schema/errors.ts';
import { isBlank, quoted, textOf } from '../schema/text.ts';
import type {
  Cell,
  CellContext,
  FileRow,
  GridRow,
  Mapping,
  Problem,
  Remark,
} from '../schema/types.ts';
import type { Columns } from './headings.ts';

const HIDDEN = 'This row is hidden in the sheet, but was read. Delete it if it is not wanted.';
const NO_VALUE =
  'is a formula with no saved value. Open the file in a spreadsheet and save it again.';

const TOTAL =
  /^((grand|sub)[ -]?)?(totals?|jumlah( besar)?|sum|count|合计|总计)( (for|of|rows|items|records|amount|value|qty|quantity)\b.*| ?[:=(].*)?$/i;

/** One label such as "Grand total", and otherwise only figures. A product has more words than that. */
function isTotal({ cells }: GridRow): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  return (
    TOTAL.test(textOf(filled[0])) &&
    filled.slice(1).every((cell) => isNumber(cell) || /^=SUM\(/i.test(textOf(cell)))
  );
}

/** Rules such as `-----`, the fence around text copied from a chat, and units such as `(RM)`. */
const ORNAMENT = /^([-–—=_*`]*|[([]?(RM|MYR|kg)[)\]]?)$/i;

/** Says what a row is, if it is not data. */
export function describeNonData(row: GridRow, headings: string[]): string | undefined {
  if (row.fault) return undefined;
  if (isTotal(row)) return 'a total';
  const isOrnament = (cell: Cell, place: number): boolean =>
    ORNAMENT.test(textOf(cell)) || Boolean(row.merged?.includes(place) && cell === headings[place]);
  if (row.cells.every(isOrnament)) return 'a rule or units';
  const isRepeat = headings.every((heading, index) => textOf(row.cells[index]) === heading);
  return isRepeat ? 'the headings again' : undefined;
}

/** Marks the rows of a text file in which a stray separator has pushed values along. */
export function markOverruns(rows: GridRow[], width: number): void {
  const wide = rows.filter(({ cells }) => cells.length > width);
  const isPadded = wide.length > rows.length / 2;
  for (const row of wide) {
    if (isPadded && row.cells.slice(width).every(isBlank)) continue;
    row.fault ??= `The line has ${row.cells.length} values for ${width} headings. Put quotes around a value that holds the separator.`;
  }
}

/** The rows of an order form that ask for something, and a note of the others. */
export function pickRows(
  rows: GridRow[],
  columns: Columns,
  mapping: Mapping,
  note: (remark: Remark) => void,
): GridRow[] {
  const [field, column] = columns.find(([, { picksRows }]) => picksRows) ?? [];
  if (!field || !column) return rows;
  const isPicked = ({ cells, fault }: GridRow): boolean => {
    const cell = cells[mapping[field] ?? -1];
    const isNumeric = typeof cell === 'object' && cell.type === 'number';
    return Boolean(fault) || !/^([-–—]|0*([.,]0+)?)$/.test(isNumeric ? cell.value : textOf(cell));
  };
  const lines = rows.filter((row) => !isPicked(row)).map(({ line }) => line);
  if (lines[0]) {
    const more = lines.length > 10 ? ` and ${(lines.length - 10).toLocaleString('en')} more` : '';
    const named = lines.length > 1 ? `: lines ${lines.slice(0, 10).join(', ')}${more}` : '';
    note({
      line: lines[0],
      message: `Left out for having no ${column.label.toLowerCase()}${named}.`,
    });
  }
  return rows.filter(isPicked);
}

/** Reads each row, leaving out and reporting any that has a cell at fault. */
export function readRows<Values>(
  rows: GridRow[],
  columns: Columns,
  mapping: Mapping,
  headings: string[],
  report: (problem: Problem) => void,
  onProgress: (done: number) => void,
): FileRow<Values>[] {
  const plan = columns.map(([field, column]) => {
    const place = mapping[field] ?? -1;
    const decimalMark = findDecimalMark(rows.map(({ cells }) => cells[place]));
    return { ...column, field, place, decimalMark, heading: headings[place] ?? '' };
  });

  function readRow({ line, cells, isHidden, merged }: GridRow): FileRow<Values>[] {
    if (plan.every(({ place }) => merged?.includes(place) || isBlank(cells[place]))) {
      report({ line, message: 'The row has nothing of its own in the columns that are read.' });
      return [];
    }
    if (isHidden) report({ line, message: HIDDEN, isWarning: true });
    const values: Record<string, unknown> = { line };
    let isSound = true;
    for (const {
      field,
      label,
      place,
      isRequired,
      mayBeBlank,
      decimalMark,
      heading,
      read,
    } of plan) {
      const cell = cells[place] ?? '';
      const onRounded: CellContext['onRounded'] = (exact, rounded) => {
        values.rounded_from = exact;
        report({ line, message: `${label} ${exact} was rounded to ${rounded}.`, isWarning: true });
      };
      const about = (message: string): string => `${label} ${quoted(textOf(cell))} ${message}`;
      const warn = (message: string): void =>
        report({ line, message: about(message), isWarning: true });
      try {
        if (typeof cell === 'object' && cell.type === 'formula') throw new CellError(NO_VALUE);
        values[field] = isBlank(cell)
          ? null
          : read(cell, { heading, decimalMark, onRounded, warn });
        if (values[field] !== null || !isRequired || mayBeBlank) continue;
        report({ line, message: `${label} is empty.` });
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        report({ line, message: about(error.message) });
      }
      isSound = false;
    }
    return isSound ? [values as FileRow<Values>] : [];
  }

  return rows.flatMap((row, index) => {
    if (index % 2000 === 0) onProgress(index / rows.length);
    if (!row.fault) return readRow(row);
    report({ line: row.line, message: row.fault });
    return [];
  });
}
