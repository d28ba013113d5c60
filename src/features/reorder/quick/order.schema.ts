import { code, unit, wholeNumber, type FileSchema } from '../../file-import/schema/index.ts';

export interface OrderValues {
  code: string;
  /** A product that comes in one size needs none. */
  uom: string | null;
  quantity: number;
}

export const order: FileSchema<OrderValues> = {
  kind: 'order',
  columns: {
    code: {
      label: 'Code',
      headings: ['Code', 'Item code', 'Product code', 'Stock code', 'SKU', 'Kod'],
      isRequired: true,
      read: code(30),
    },
    uom: {
      label: 'Size',
      headings: ['Size', 'UOM', 'Unit', 'Unit of measure', 'Saiz'],
      read: unit,
    },
    quantity: {
      label: 'Quantity',
      headings: ['Quantity', 'Qty', 'Order quantity', 'Order qty', 'Kuantiti'],
      isRequired: true,
      picksRows: true,
      read: wholeNumber(1, 999),
    },
  },
};
