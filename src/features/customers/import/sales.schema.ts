import { code, day, thousandths, unit, type FileSchema } from '../../file-import/schema/index.ts';

/** One line of an invoice from before the shop opened. */
export interface SaleValues {
  customer_code: string;
  date: string;
  code: string;
  /** A product that comes in one size needs none. */
  uom: string | null;
  /** Kilograms of a loose size. A return is read too, so that it can be named and left out. */
  quantity: number;
}

export const sales: FileSchema<SaleValues> = {
  kind: 'sales',
  columns: {
    customer_code: {
      label: 'Customer code',
      headings: ['Customer code', 'Debtor code', 'Account code', 'Customer', 'CODE'],
      isRequired: true,
      read: code(20),
    },
    date: {
      label: 'Date',
      headings: ['Date', 'DOCDATE', 'Document date', 'Invoice date', 'Tarikh'],
      isRequired: true,
      read: day,
    },
    code: {
      label: 'Product code',
      headings: ['Product code', 'Item code', 'Stock code', 'SKU', 'Product'],
      isRequired: true,
      read: code(30),
    },
    uom: { label: 'Size', headings: ['Size', 'UOM', 'Unit', 'Saiz'], read: unit },
    quantity: {
      label: 'Quantity',
      headings: ['Quantity', 'Qty', 'Kuantiti'],
      isRequired: true,
      read: thousandths(
        999_999,
        'must be below a million, with at most three decimals.',
        -1_000_000,
      ),
    },
  },
};
