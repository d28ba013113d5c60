import { plainMoney } from '@/lib/money';
import { catalogue, type CatalogueValues } from './catalogue.schema';

const FIELDS = Object.keys(catalogue.columns) as (keyof CatalogueValues)[];

function cellOf(value: CatalogueValues[keyof CatalogueValues]): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'number' ? plainMoney(value) : (value ?? '');
}

/** The price list in the shape that the import reads, headings first. */
export function exportRows(prices: CatalogueValues[]): string[][] {
  return [
    FIELDS.map((field) => catalogue.columns[field].headings[0]),
    ...prices.map((price) => FIELDS.map((field) => cellOf(price[field]))),
  ];
}
