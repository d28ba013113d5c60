import type { Order } from '@/features/orders';
import { formatMoney } from '@/lib/money';
import type { Share } from './line';
import type { FreeReceipt, Part } from './queries';

export const MOST_WRITTEN_OFF_SEN = 5000;

export interface Settling {
  parts: Part[];
  /** What the ticked invoices would still need. */
  shortSen: number;
  /** What would happen, or why nothing can. */
  outcome: string;
  isSound: boolean;
}

/** What a share of so many sen does with the invoices and receipts that are ticked. */
export function settle(
  share: Share,
  shareSen: number,
  invoices: Pick<Order, 'order_number' | 'due_sen'>[],
  free: Pick<FreeReceipt, 'id' | 'amount_sen'>[],
): Settling {
  const receipts = free.filter(({ id }) => share.receipts.includes(id));
  const ticked = invoices.filter(({ order_number }) => share.orders.includes(order_number));
  const newSen = receipts.reduce((left, { amount_sen }) => left - amount_sen, shareSen);
  const parts: Part[] = receipts.map(({ id }) => ({ entry_id: id }));
  const nothingNew = { parts, shortSen: 0 };
  if (shareSen <= 0)
    return {
      ...nothingNew,
      isSound: false,
      outcome: 'Nothing of the line is left for this customer.',
    };
  if (newSen < 0)
    return {
      ...nothingNew,
      isSound: false,
      outcome: `The ticked receipts come to ${formatMoney(-newSen)} too much.`,
    };
  if (newSen === 0)
    return {
      ...nothingNew,
      isSound: true,
      outcome: 'This is recorded already, so nothing new is posted.',
    };

  const shortSen = ticked.reduce((sum, { due_sen }) => sum + due_sen, -newSen);
  const write_off_sen =
    share.writesOff && shortSen > 0 && shortSen <= MOST_WRITTEN_OFF_SEN ? shortSen : 0;
  parts.push({
    customer_id: share.customer?.id ?? '',
    amount_sen: newSen,
    orders: ticked.map(({ order_number }) => order_number),
    write_off_sen,
  });
  const effect = !ticked.length
    ? 'goes on account, against the oldest invoices'
    : shortSen < 0
      ? `pays the ticked invoices, and the other ${formatMoney(-shortSen)} goes on account`
      : shortSen > 0
        ? `leaves ${formatMoney(shortSen)} ${write_off_sen ? 'to be written off' : 'owing on the ticked invoices'}`
        : 'pays the ticked invoices exactly';
  return {
    parts,
    shortSen,
    isSound: true,
    outcome: `A receipt for ${formatMoney(newSen)} ${effect}.`,
  };
}
