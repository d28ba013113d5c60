import SSF from 'ssf';
import { FileError } from '../schema/errors.ts';
import { isBlank } from '../schema/text.ts';
import type { Cell, Grid, GridRow } from '../schema/types.ts';
import { MAX_COLUMNS, MAX_GRID_ROWS, tooLong, tooWide } from './limits.ts';
import { openWorkbook, unescapeText, type Workbook } from './workbook.ts';
import { walkXml } from './xml.ts';

function numberCell(stored: string, format: string, date1904: boolean): Cell {
  // A sheet stores 8.2 as 8.1999999999999993. Excel keeps 15 digits, and these are what was typed.
  const number = Number(Number(stored).toPrecision(15));
  const value = String(number);
  if (format === 'General') return { type: 'number', value, shown: value };
  if (SSF.is_date(format)) {
    return { type: 'date', value, shown: SSF.format('yyyy-mm-dd', number, { date1904 }) || value };
  }
  if (format.endsWith('%')) return SSF.format('0.00%', number);
  const isPadded = /^0[0\\ -]*$/.test(format) && Number.isInteger(number);
  return { type: 'number', value, shown: isPadded ? SSF.format(format, number) : value };
}

function cellOf(type: string, style: number, stored: string, book: Workbook): Cell {
  if (stored === '') return '';
  if (type === 's') return book.strings[Number(stored)] ?? '';
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return { type: 'date', value: stored, shown: stored.slice(0, 10) };
  if (type !== 'n') return unescapeText(stored);
  return numberCell(stored, book.formats[style] ?? 'General', book.countsFrom1904);
}

/** `AB12` is column 27, counted from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of reference.replace(/\d+$/, '')) {
    column = column * 26 + parseInt(letter, 36) - 9;
  }
  return column - 1;
}

function readSheet(
  xml: Uint8Array | undefined,
  book: Workbook,
  onProgress: (done: number) => void,
): GridRow[] {
  const rows: GridRow[] = [];
  let row: GridRow = { line: 0, cells: [] };
  let [column, type, style, stored] = [-1, 'n', 0, ''];
  walkXml(xml, {
    onProgress,
    open(tag, attribute) {
      if (tag === 'row') {
        row = { line: Number(attribute('r')) || row.line + 1, cells: [] };
        column = -1;
      } else if (tag === 'c') {
        const reference = attribute('r');
        column = reference ? columnOf(reference) : column + 1;
        [type, style, stored] = [attribute('t') ?? 'n', Number(attribute('s') ?? 0), ''];
      }
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') stored += text;
      else if (tag === 'c') {
        const cell = cellOf(type, style, stored, book);
        if (isBlank(cell)) return;
        if (column >= MAX_COLUMNS) throw tooWide();
        while (row.cells.length < column) row.cells.push('');
        row.cells[column] = cell;
      } else if (tag === 'row' && row.cells.length && rows.push(row) > MAX_GRID_ROWS) {
        throw tooLong();
      }
    },
  });
  return rows;
}

export interface SheetJudge {
  countHeadings: (rows: GridRow[]) => number;
  isSuitable: (rows: GridRow[]) => boolean;
}

/** The first sheet with the required headings, or failing that, the one that comes nearest. */
export function xlsxGrid(
  bytes: Uint8Array,
  { countHeadings, isSuitable }: SheetJudge,
  onProgress: (done: number) => void,
): Grid {
  try {
    const book = openWorkbook(bytes);
    let nearest: Grid = { rows: [], problems: [] };
    for (const { name, xml } of book.sheets) {
      const grid = { rows: readSheet(xml, book, onProgress), sheet: name, problems: [] };
      if (isSuitable(grid.rows)) return grid;
      if (!nearest.rows.length || countHeadings(grid.rows) > countHeadings(nearest.rows)) {
        nearest = grid;
      }
    }
    return nearest;
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('The workbook is damaged or cut short. Open it and save it again.');
  }
}
