import type { FileSchema } from '../types.ts';
import { catalogue, type CatalogueValues } from './catalogue.ts';
import { order, type OrderValues } from './order.ts';

export interface ValuesOf {
  catalogue: CatalogueValues;
  order: OrderValues;
}

export type FileKind = keyof ValuesOf;

/** Every kind of file. A worker cannot be sent functions, so it is told a name from this list. */
export const SCHEMAS: { [Kind in FileKind]: FileSchema<ValuesOf[Kind]> } = { catalogue, order };
