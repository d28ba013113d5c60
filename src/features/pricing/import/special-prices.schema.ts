import { formatDate } from '../../../lib/dates.ts';
import {
  code,
  day,
  sen,
  text,
  unit,
  wholeNumber,
  yesOrNo,
  type FileRow,
  type FileSchema,
  type Problem,
} from '../../file-import/schema/index.ts';

/** One of the first three says whose price it is. */
export interface SpecialPriceValues {
  customer_code: string | null;
  group_name: string | null;
  price_tag: string | null;
  code: string;
  /** A product that comes in one size needs none. */
  uom: string | null;
  price_sen: number;
  min_quantity: number | null;
  starts_on: string | null;
  ends_on: string | null;
  is_fixed: boolean | null;
}

type Row = FileRow<SpecialPriceValues>;

function faultOf({
  customer_code,
  group_name,
  price_tag,
  starts_on,
  ends_on,
}: Row): string | undefined {
  if ([customer_code, group_name, price_tag].filter(Boolean).length !== 1)
    return 'Name one customer, one group or one price tag.';
  if (starts_on && ends_on && ends_on < starts_on)
    return `The last day, ${formatDate(ends_on)}, is before the first, ${formatDate(starts_on)}.`;
  return undefined;
}

function reconcile(rows: Row[], report: (problem: Problem) => void): Row[] {
  const firsts = new Map<string, Row>();
  return rows.filter((row) => {
    const { line, customer_code, group_name, price_tag, code, uom, min_quantity, starts_on } = row;
    const key = JSON.stringify([
      customer_code,
      group_name,
      price_tag,
      code,
      uom,
      min_quantity ?? 1,
      starts_on,
    ]).toLowerCase();
    const first = firsts.get(key);
    const message =
      faultOf(row) ??
      (first &&
        `It ties with line ${first.line}: the same customer, group or tag, size, minimum quantity and first day.`);
    if (message) report({ line, message });
    else firsts.set(key, row);
    return !message;
  });
}

export const specialPrices: FileSchema<SpecialPriceValues> = {
  kind: 'special-prices',
  columns: {
    customer_code: {
      label: 'Customer code',
      headings: ['Customer code', 'Debtor code', 'Account code', 'Customer'],
      read: code(20),
    },
    group_name: {
      label: 'Group',
      headings: ['Group', 'Customer group', 'Group name', 'Chain'],
      read: text(100),
    },
    price_tag: { label: 'Price tag', headings: ['Price tag', 'Tag'], read: code(20) },
    code: {
      label: 'Product code',
      headings: ['Product code', 'Item code', 'Stock code', 'SKU', 'Code', 'Product'],
      isRequired: true,
      read: code(30),
    },
    uom: { label: 'Size', headings: ['Size', 'UOM', 'Unit', 'Saiz'], read: unit },
    price_sen: {
      label: 'Price',
      headings: ['Price', 'Special price', 'Unit price', 'Harga'],
      isRequired: true,
      read: sen(1, 100_000_000, 'from RM0.01 to RM1,000,000.00'),
    },
    min_quantity: {
      label: 'From quantity',
      headings: ['From quantity', 'Min quantity', 'Minimum quantity', 'Min qty', 'Quantity', 'Qty'],
      read: wholeNumber(1, 999),
    },
    starts_on: {
      label: 'First day',
      headings: ['First day', 'Starts on', 'Start date', 'Date from', 'Valid from', 'From'],
      read: day,
    },
    ends_on: {
      label: 'Last day',
      headings: ['Last day', 'Ends on', 'End date', 'Date to', 'Valid to', 'Until', 'To'],
      read: day,
    },
    is_fixed: { label: 'Fixed', headings: ['Fixed', 'Is fixed'], read: yesOrNo },
  },
  reconcile,
};
