// What the shop's books should hold, worked out with none of its code.
import { sum } from '../support/bookkeeping.ts';

export const PRICES = { packet: 335, dear: 410, chickenPerKg: 940, beefPerKg: 6255 };
export const CHICKEN_GRAMS = 1800;

const byWeight = (perKg, grams) => Number((BigInt(perKg) * BigInt(grams) + 500n) / 1000n);

/** Goods are `{ packets, chickens, chickenGrams, beefGrams }`. */
export const worth = ({ packets, chickens, chickenGrams = chickens * CHICKEN_GRAMS, beefGrams }) =>
  packets * PRICES.packet +
  byWeight(PRICES.chickenPerKg, chickenGrams) +
  byWeight(PRICES.beefPerKg, beefGrams);

export function newModel(invoiceAt) {
  const orders = [];
  const books = { invoiced: 0, credited: 0, received: 0, invoiceCount: 0, debitCount: 0 };

  function invoice(order) {
    Object.assign(order, { isInvoiced: true, creditable: order.total });
    books.invoiced += order.total;
    books.invoiceCount += 1;
  }
  function credit(order, sen) {
    order.creditable -= sen;
    books.credited += sen;
  }
  function cancel(order) {
    books.credited += order.debited;
    credit(order, order.creditable);
    Object.assign(order, { status: 'cancelled', debited: 0 });
  }
  function debit(order, sen) {
    order.debited += sen;
    books.invoiced += sen;
    books.debitCount += 1;
  }

  return {
    orders,
    books,
    cancel,
    debit,
    balance: () => books.invoiced - books.credited - books.received,
    estimates: () =>
      sum(orders.filter((o) => !o.isInvoiced && o.status !== 'cancelled').map((o) => o.total)),
    place(number, goods) {
      const isWeighed = goods.chickens + goods.beefGrams > 0;
      const at = isWeighed && invoiceAt === 'checkout' ? 'packing' : invoiceAt;
      const order = { number, goods, at, status: 'received', total: worth(goods) };
      orders.push(Object.assign(order, { creditable: 0, debited: 0 }));
      if (at === 'checkout') invoice(order);
    },
    credit(order, sen) {
      credit(order, sen);
      const isUnsent = ['received', 'packed'].includes(order.status);
      if (isUnsent && order.creditable + order.debited === 0) order.status = 'cancelled';
    },
    /** A substitute is dearer, so it costs what the missing packets would have. */
    pack(order, supplied, hasSubstitute) {
      const missing = (order.goods.packets - supplied.packets) * PRICES.packet;
      const total = worth(supplied) + (hasSubstitute ? missing : 0);
      if (total === 0) return cancel(order);
      order.status = 'packed';
      if (order.isInvoiced) {
        if (hasSubstitute) debit(order, missing);
        return credit(order, Math.min(missing, order.creditable));
      }
      order.total = total;
      if (order.at === 'packing') invoice(order);
    },
    deliver(order) {
      order.status = 'completed';
      if (!order.isInvoiced) invoice(order);
    },
  };
}
