import { amountOf, amountWithName, priceEach, shownAmount, type CartItem } from '@/features/cart';
import { formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { priceInFull } from '@/lib/weighed-prices';

/** What was on screen. The database refuses an order that differs from it. */
export interface Shown {
  items: CartItem[];
  totalSen: number;
  /** The part of the total that the account's spare credit pays. */
  creditSen: number;
  /** Differences on earlier orders, which a card pays too. */
  carriedSen: number;
  day: string;
}

export const CHANGE_CODES = [
  'cart_changed',
  'total_changed',
  'credit_changed',
  'invalid_delivery_date',
];

const toOrder = ({ items }: Shown): Map<string, CartItem> =>
  new Map(items.filter((item) => item.is_available).map((it) => [`${it.code}\t${it.uom}`, it]));

function lineChanges(was: CartItem | undefined, now: CartItem | undefined): (string | false)[] {
  const name = `${(now ?? was)?.description} (${(now ?? was)?.uom})`;
  if (!now) return [`Removed or no longer available: ${name}.`];
  if (!was) return [`Added: ${amountWithName(amountOf(now), name)}.`];
  const [before, after] = [was, now].map((item) => shownAmount(amountOf(item)));
  return [
    before !== after && `${name}: ${after} instead of ${before}.`,
    priceInFull(was) !== priceInFull(now) &&
      `${name}: ${priceEach(now)} instead of ${priceInFull(was)}.`,
  ];
}

export const dayChange = (was: string, now: string): string =>
  `${formatDay(was)} can no longer be ordered for, so the day is now ${formatDay(now)}.`;

/** A sentence for each difference. */
export function changesBetween(was: Shown, now: Shown): string[] {
  const [before, after] = [toOrder(was), toOrder(now)];
  return [
    ...[...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
      lineChanges(before.get(key), after.get(key)),
    ),
    was.day !== now.day && dayChange(was.day, now.day),
    was.totalSen !== now.totalSen &&
      `The total was ${formatMoney(was.totalSen)} and is now ${formatMoney(now.totalSen)}.`,
    was.creditSen !== now.creditSen &&
      `Money in credit pays ${formatMoney(now.creditSen)} instead of ${formatMoney(was.creditSen)}, which leaves ${formatMoney(now.totalSen - now.creditSen)} to pay.`,
    was.carriedSen !== now.carriedSen &&
      `Earlier orders add ${formatMoney(now.carriedSen)} to this payment instead of ${formatMoney(was.carriedSen)}.`,
  ].filter((sentence) => sentence !== false);
}
