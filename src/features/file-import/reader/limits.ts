import { FileError } from '../schema/errors.ts';

export const MAX_MEGABYTES = 20;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 500;
/** A full price list is about a third of this as XLSX, and three quarters as ODS. */
export const MAX_INFLATED_BYTES = 200 * 1024 * 1024;
/** How far down the headings are looked for. */
export const MAX_TITLE_ROWS = 50;
/** Parsing stops here. It leaves room for titles and totals, which are not rows of data. */
export const MAX_GRID_ROWS = MAX_ROWS + 2 * MAX_TITLE_ROWS;

export const tooLarge = (): FileError =>
  new FileError(`The file is larger than ${MAX_MEGABYTES} MB. Split it into smaller files.`);

export const tooLong = (): FileError =>
  new FileError(
    `The file has more than ${MAX_ROWS.toLocaleString('en')} rows. Split it into smaller files.`,
  );

export const tooWide = (): FileError =>
  new FileError(`The file has more than ${MAX_COLUMNS} columns. Remove those that are not needed.`);
