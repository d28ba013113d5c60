import Papa from 'papaparse';

// A spreadsheet would run a cell that starts like a formula. A negative amount is not one.
const FORMULA = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/;

/** The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(rows: string[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

export function downloadCsv(fileName: string, rows: string[][]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toCsv(rows)], { type: 'text/csv;charset=utf-8' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
