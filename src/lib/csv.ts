import Papa from 'papaparse';
import { saveFile } from './save-file';

// A spreadsheet would run a cell that starts like a formula. A negative amount is not one, nor
// is a row of dashes, which the accounting system reads as "none".
const FORMULA = /^(?!-+$|-\d+(\.\d+)?$)[=+\-@\t\r]/;

type CsvOptions = Pick<Papa.UnparseConfig, 'quotes'>;

/** The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(rows: string[][], options?: CsvOptions): string {
  return `\uFEFF${Papa.unparse(rows, { ...options, escapeFormulae: FORMULA })}\r\n`;
}

export function downloadCsv(fileName: string, rows: string[][], options?: CsvOptions): void {
  saveFile(fileName, new Blob([toCsv(rows, options)], { type: 'text/csv;charset=utf-8' }));
}
