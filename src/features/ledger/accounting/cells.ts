// Values that both layouts write alike.
import { plainWeight } from '../../../lib/weights.ts';
import type { ExportedEntry, ExportedLine, PostalAddress } from './batch.ts';

export type Cell = string | number | null | undefined;

/** With its plus it would look like a formula. */
export const dialled = (phone: string | null | undefined): Cell =>
  phone?.replace(/^\+60/, '0').replace(/^\+/, '00');

/** Goods sold by weight go in as kilograms, so that quantity × price is the amount. */
export function measureOf(line: ExportedLine): { quantity: Cell; uom: Cell; price_sen: number } {
  const { grams, price_per_kg_sen } = line;
  return grams && price_per_kg_sen != null
    ? { quantity: plainWeight(grams), uom: 'KG', price_sen: price_per_kg_sen }
    : line;
}

/** A line from outside the catalogue has a dash for its code. */
export const itemCodeOf = ({ code }: ExportedLine): Cell => (code === '-' ? null : code);

export const accountOf = (entry: ExportedEntry): Cell =>
  entry.returns_ledger_code ?? entry.ledger_code;

/** A product sold has none: its account comes from its stock group. */
export function lineAccountOf(entry: ExportedEntry, { code }: ExportedLine): Cell {
  if (entry.kind !== 'invoice' || !code) return accountOf(entry);
  return code === '-' ? entry.other_sales_ledger_code : null;
}

const ENDS_IN_A_PLACE =
  /^(.+)[,\n]\s*(\d{5}) ([^,\d\n]+)(?:[,\n]\s*(?!Malaysia$)([^,\d\n]+))?(?:[,\n]\s*(Malaysia))?$/is;

/** An address that was kept as one line is split where it plainly ends in a postcode and a town. */
export function inParts(address: PostalAddress): PostalAddress {
  const [, street, postal_code, city, state, country] =
    ENDS_IN_A_PLACE.exec(address.address_line_1 ?? '') ?? [];
  if (!street || address.postal_code != null) return address;
  return { address_line_1: street.replace(/[,\s]+$/, ''), postal_code, city, state, country };
}
