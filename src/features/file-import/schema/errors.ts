/** The file as a whole cannot be read. */
export class FileError extends Error {}

/** One cell cannot be read. The message follows the column's name and the cell's text. */
export class CellError extends Error {}
