import type { FileSchema } from '../types.ts';
import { catalogue, type CatalogueValues } from './catalogue.ts';
import { customers, type CustomerValues } from './customers.ts';
import { invoices, type InvoiceValues } from './invoices.ts';
import { order, type OrderValues } from './order.ts';

export interface ValuesOf {
  catalogue: CatalogueValues;
  customers: CustomerValues;
  invoices: InvoiceValues;
  order: OrderValues;
}

export type FileKind = keyof ValuesOf;

/** Every kind of file. A worker cannot be sent functions, so it is told a name from this list. */
export const SCHEMAS: { [Kind in FileKind]: FileSchema<ValuesOf[Kind]> } = {
  catalogue,
  customers,
  invoices,
  order,
};
