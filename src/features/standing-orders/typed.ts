// A standing order as its form holds it, where every field is one text.
import type { Values } from '@/components/form/edits';
import { readAmount } from '@/features/cart';
import type { Draft } from '@/lib/drafts';
import { plainWeight } from '@/lib/weights';
import type { StandingOrder } from './standing-order';

export const PICK_UP = 'pick-up';

export interface TypedItem extends Record<'code' | 'uom' | 'description' | 'amount', string> {
  is_loose: boolean;
}

export const itemsIn = (text = ''): TypedItem[] => (text ? (JSON.parse(text) as TypedItem[]) : []);

export const textOf = (items: TypedItem[]): string => (items.length ? JSON.stringify(items) : '');

export const isMisread = (item: TypedItem): boolean => !readAmount(item, item.amount);

export function typedOf(standing: StandingOrder): Draft {
  return {
    shipping_address_id: standing.shipping_address_id ?? PICK_UP,
    weekdays: standing.weekdays.join(),
    items: textOf(
      standing.items.map(({ code, uom, description, quantity, grams }) => ({
        code,
        uom,
        description,
        is_loose: grams !== undefined,
        amount: grams ? plainWeight(grams) : String(quantity),
      })),
    ),
    po_reference: standing.po_reference ?? '',
    note: standing.note ?? '',
  };
}

function valueOf(name: string, text: string): Values[string] {
  if (name === 'weekdays') return text.split(',').map(Number);
  if (name === 'shipping_address_id' && text === PICK_UP) return null;
  if (name !== 'items') return text || null;
  return itemsIn(text).flatMap((item) => {
    const amount = readAmount(item, item.amount);
    return amount ? { code: item.code, uom: item.uom, ...amount } : [];
  });
}

/** These of the form's fields, as the database takes them. */
export const fieldsFrom = (typed: Record<string, unknown>): Values =>
  Object.fromEntries(
    Object.entries(typed).map(([name, text]) => [
      name,
      valueOf(name, typeof text === 'string' ? text : ''),
    ]),
  );
