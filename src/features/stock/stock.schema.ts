import {
  code,
  text,
  thousandths,
  unit,
  type FileRow,
  type FileSchema,
  type Problem,
} from '../file-import/schema/index.ts';

/** One balance. A product's rows for other sizes, places or batches add up. */
export interface StockValues {
  code: string;
  /** An accounting system's balance can be below nothing. */
  quantity: number;
  /** Without one, the quantity is in the unit that the product is counted in. */
  uom: string | null;
  location: string | null;
}

type Row = FileRow<StockValues>;

function reconcile(rows: Row[], report: (problem: Problem) => void): Row[] {
  const lines = new Map<string, number>();
  return rows.filter(({ line, code, uom, location }) => {
    const key = JSON.stringify([code.toLowerCase(), uom, location]);
    const first = lines.get(key);
    if (first)
      report({
        line,
        message: `${code} is also on line ${first}. If both count, tell them apart in a Location column.`,
      });
    else lines.set(key, line);
    return !first;
  });
}

export const stock: FileSchema<StockValues> = {
  kind: 'stock',
  columns: {
    code: {
      label: 'Product code',
      headings: ['Product code', 'Item code', 'Stock code', 'SKU', 'Code', 'Product', 'Item'],
      isRequired: true,
      read: code(30),
    },
    quantity: {
      label: 'Quantity',
      headings: [
        'Quantity',
        'Balance qty',
        'Bal qty',
        'Qty',
        'On hand',
        'Qty on hand',
        'Balance',
        'Stock',
        'Kuantiti',
        'Baki',
      ],
      isRequired: true,
      read: thousandths(
        9_999_999,
        'must be below ten million, with at most three decimals.',
        -10_000_000,
      ),
    },
    uom: { label: 'Size', headings: ['Size', 'UOM', 'Unit', 'Saiz'], read: unit },
    location: {
      label: 'Location',
      headings: ['Location', 'Warehouse', 'Batch', 'Lokasi'],
      read: text(100),
    },
  },
  reconcile,
};
