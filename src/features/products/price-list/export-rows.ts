import { plainMoney } from '@/lib/money';
import { plainWeight } from '@/lib/weights';
import { catalogue, EXTRA_FIELDS, type CatalogueValues } from './catalogue.schema';

type Field = keyof CatalogueValues;

const FIELDS = Object.keys(catalogue.columns) as Field[];

function cellOf(price: CatalogueValues, field: Field): string {
  const value = price[field];
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'number') return value ?? '';
  if (field === 'price_sen') return plainMoney(value);
  return field === 'nominal_grams' ? plainWeight(value) : String(value);
}

/** The price list in the shape that the import reads, headings first. */
export function exportRows(prices: CatalogueValues[]): string[][] {
  const fields = FIELDS.filter(
    (field) => !EXTRA_FIELDS.includes(field) || prices.some((price) => price[field]),
  );
  return [
    fields.map((field) => catalogue.columns[field].headings[0]),
    ...prices.map((price) => fields.map((field) => cellOf(price, field))),
  ];
}
