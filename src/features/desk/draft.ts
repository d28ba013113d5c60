// An order as it is being keyed. Everything is kept as typed, so that nothing waits for the network.
import type { InboxMark } from '@/features/inbox';
import type { WantedLine } from '@/features/reorder';
import type { OfferedSize } from '@/lib/weighed-prices';

/** A field that is typed in and then picked from a list. */
export interface Picking<Option> {
  text: string;
  chosen?: Option;
  /** The place in the list that was picked before the list had arrived. */
  place?: number;
}

export interface Named {
  id: string;
  name: string;
  detail?: string;
}

export interface Size extends OfferedSize {
  /** Missing from what is not in the catalogue. */
  code?: string;
  description: string;
  dimensions?: string | null;
  is_out_of_stock?: boolean;
  is_piece?: boolean;
  /** Of a kilogram, when it is weighed. */
  last_price_sen?: number | null;
  last_ordered_on?: string | null;
}

export interface Row {
  id: string;
  item: Picking<Size>;
  /** Missing until it is typed, when a pasted line's own amount stands in. */
  amount?: string;
  /** What weighed pieces come to on the counter's scale. */
  weight: string;
  note: string;
  price: string;
  reason: string;
  pasted?: {
    line: WantedLine;
    match: 'awaited' | 'found' | 'none';
    /** The line's text is a whole message, which becomes rows once it is read. */
    isMessage?: boolean;
    /** What an unclear line may mean, the likeliest first. */
    options?: Size[];
  };
}

export interface DeskDraft {
  /** Also the id of the request that places it, so that no retry or second tab places it twice. */
  id: string;
  customer: Picking<Named>;
  outlet: Picking<Named>;
  day: Picking<Named>;
  rows: Row[];
  poReference: string;
  note: string;
  overruleReason: string;
  addsTo?: { order_number: number; label: string };
  paidBy: string;
  buyerName: string;
  /** The inbox's draft that this order answers, which closes as it is placed. */
  inbox?: InboxMark;
}

export const PICK_UP: Named = { id: 'pick-up', name: 'Pick up' };
export const COUNTER: Named = {
  id: 'counter',
  name: 'Counter sale',
  detail: 'Weighed and paid for now',
};

export const picked = <Option>(chosen: Option): Picking<Option> => ({ text: '', chosen });

export function newRow(given: Partial<Row> = {}): Row {
  const texts = { weight: '', note: '', price: '', reason: '' };
  return { id: crypto.randomUUID(), item: { text: '' }, ...texts, ...given };
}

export function newDraft(given: Partial<DeskDraft> = {}): DeskDraft {
  return {
    id: crypto.randomUUID(),
    customer: { text: '' },
    outlet: { text: '' },
    day: { text: '' },
    rows: [newRow()],
    poReference: '',
    note: '',
    overruleReason: '',
    paidBy: 'cash',
    buyerName: '',
    ...given,
  };
}

export const isBlank = ({ item, amount = '', weight, note, price }: Row): boolean =>
  !item.chosen && item.place === undefined && !(item.text + amount + weight + note + price).trim();

export const isUntouched = ({ customer, rows, poReference, note }: DeskDraft): boolean =>
  !customer.chosen && !(customer.text + poReference + note) && rows.every(isBlank);

export const isAtCounter = ({ outlet }: DeskDraft): boolean => outlet.chosen?.id === COUNTER.id;

/** A blank row always ends the grid, so that Enter has somewhere to go at once. */
export function withBlankRow(rows: Row[]): Row[] {
  const last = rows.at(-1);
  return last && isBlank(last) ? rows : [...rows, newRow()];
}

/** New rows go above the last, blank one, which may hold the focus. */
export const withMore = (rows: Row[], more: Row[]): Row[] => rows.toSpliced(-1, 0, ...more);
