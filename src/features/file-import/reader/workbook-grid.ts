import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { FileError } from '../schema/errors.ts';
import { isBlank } from '../schema/text.ts';
import type { Cell, Grid, GridRow } from '../schema/types.ts';
import { findHeadingRow, type Columns } from './headings.ts';
import { MAX_COLUMNS, MAX_GRID_ROWS, tooLong, tooWide } from './limits.ts';
import { surveyZip, withEmoji } from './zip-survey.ts';

// SheetJS gives its number formatter no types.
const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options?: { date1904?: boolean }) => string;
};

const damaged = (): FileError =>
  new FileError(
    'The file is damaged, has a password, or is not a workbook. Open it and save it as .xlsx, .xls, .ods or .csv, without a password.',
  );

function cellOf({ t: type, v, w: shown, z }: CellObject, date1904?: boolean): Cell {
  if (type === 'b') return v ? 'TRUE' : 'FALSE';
  if (type === 'e') return shown ?? '#VALUE!';
  if (typeof v !== 'number') return String(v ?? '');

  // A sheet stores 8.2 as 8.1999999999999993. Excel keeps 15 digits, and these are what was typed.
  const number = Number(v.toPrecision(15));
  const value = String(number);
  if (formats.is_date(String(z ?? ''))) {
    const iso = formats.format('yyyy-mm-dd', number, { date1904 });
    return { type: 'date', value, shown: iso || value };
  }
  if (shown?.endsWith('%')) return shown;
  return { type: 'number', value, shown: shown && /^0[0\\ -]*$/.test(String(z)) ? shown : value };
}

function rowsOf(sheet: WorkSheet, date1904?: boolean): GridRow[] {
  const rows: GridRow[] = [];
  sheet['!data']?.forEach((stored, index) => {
    const cells: Cell[] = [];
    // A row is sparse, and may reach column 16,384.
    for (const [key, each] of Object.entries(stored)) {
      const [place, cell] = [Number(key), cellOf(each, date1904)];
      if (isBlank(cell)) continue;
      if (place >= MAX_COLUMNS) throw tooWide();
      while (cells.length < place) cells.push('');
      cells.push(cell);
    }
    if (cells.length && rows.push({ line: index + 1, cells }) > MAX_GRID_ROWS) throw tooLong();
  });
  return rows;
}

function open(bytes: Uint8Array, isZip: boolean): WorkBook {
  try {
    const survey = isZip ? surveyZip(bytes) : undefined;
    return read(survey?.hasEmoji ? withEmoji(bytes) : bytes, {
      dense: true,
      cellNF: true,
      cellHTML: false,
    });
  } catch (error) {
    throw error instanceof FileError ? error : damaged();
  }
}

/** The first visible sheet with the required headings, or failing that, the one that comes nearest. */
export function workbookGrid(bytes: Uint8Array, isZip: boolean, columns: Columns): Grid {
  const { SheetNames, Sheets, Workbook } = open(bytes, isZip);
  let nearest: Grid = { rows: [], problems: [] };
  for (const [index, name] of SheetNames.entries()) {
    if (Workbook?.Sheets?.[index]?.Hidden) continue;
    if (!Sheets[name]) throw damaged();
    const rows = rowsOf(Sheets[name], Workbook?.WBProps?.date1904);
    const grid = { rows, sheet: name, problems: [] };
    const { hasRequired, known } = findHeadingRow(rows, columns);
    if (hasRequired) return grid;
    if (!nearest.rows.length || known > findHeadingRow(nearest.rows, columns).known) nearest = grid;
  }
  return nearest;
}
