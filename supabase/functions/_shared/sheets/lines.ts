import { formatDate } from '../../../../src/lib/dates.ts';
import { formatMoney } from '../../../../src/lib/money.ts';
import { formatWeight } from '../../../../src/lib/weights.ts';
import { present, table, type Cell, type ColumnOf, type Table } from './sheet.ts';

/** A line as it was supplied, or the part of it that was credited. */
export interface PrintedLine {
  line_number: number;
  code: string | null;
  description: string;
  uom: string | null;
  irbm_classification: string;
  quantity: number;
  price_sen: number;
  line_total_sen: number;
  /** Of the whole line, when it is billed by weight. */
  grams?: number | null;
  price_per_kg_sen?: number | null;
  is_loose?: boolean;
  /** What was ordered, when this is its substitute. */
  in_place_of?: string | null;
  batch?: string | null;
  expires_on?: string | null;
  note?: string | null;
}

function item({ description, in_place_of, batch, expires_on, note, price_sen }: PrintedLine): Cell {
  const trace = present(
    batch && `Batch ${batch}`,
    expires_on && `Expires ${formatDate(expires_on)}`,
  );
  const remarks = present(
    in_place_of && `in place of ${in_place_of}`,
    price_sen === 0 && 'Free of charge',
    note && `“${note}”`,
    trace.join(' · '),
  );
  return { phrases: [description], remarks: remarks.map((remark) => [remark]) };
}

/** The weight comes first, since it is what the price multiplies. */
function quantityOf({ quantity, uom, grams, is_loose }: PrintedLine): Cell | string {
  const pieces = `${quantity} ${uom ?? ''}`.trim();
  if (!grams) return pieces;
  return { phrases: [formatWeight(grams)], remarks: is_loose || !quantity ? [] : [[pieces]] };
}

const COLUMNS: ColumnOf<PrintedLine>[] = [
  { heading: 'No.', kind: 'wide', cell: (line) => String(line.line_number) },
  { heading: 'Item', kind: 'title', cell: item },
  { heading: 'Code', cell: (line) => line.code ?? '-' },
  { heading: 'Classification', cell: (line) => line.irbm_classification },
  { heading: 'Quantity', kind: 'figure', cell: quantityOf },
  {
    heading: 'Unit price',
    kind: 'figure',
    cell: ({ grams, price_per_kg_sen, price_sen }) =>
      grams ? `${formatMoney(price_per_kg_sen)}/kg` : formatMoney(price_sen),
  },
  { heading: 'Amount', kind: 'figure', cell: (line) => formatMoney(line.line_total_sen) },
];

/** Numbered afresh, since a gap would look like a lost line. */
export const linesTable = (lines: PrintedLine[]): Table =>
  table(
    'Order lines',
    COLUMNS,
    lines.map((line, index) => ({ ...line, line_number: index + 1 })),
  );
