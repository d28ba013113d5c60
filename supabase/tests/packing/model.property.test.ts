import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { sum } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { newChicken, newStriploin } from '../support/packing.ts';
import { change } from '../support/scenes.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';
import { CHICKEN_GRAMS, newModel, PRICES, worth } from './model.ts';

const LIMIT_SEN = 40_000;
const ACTIONS = 'order card change pack deliver cancel credit debit pay reverse'.split(' ');
const reason = 'Agreed by phone';

const step = fc.record({
  action: fc.constantFrom(...ACTIONS, 'order', 'pack', 'pack', 'pack'),
  pick: fc.nat(59),
  sen: fc.integer({ min: 1, max: 9000 }),
  percent: fc.integer({ min: 70, max: 130 }),
  goods: fc.record({
    packets: fc.integer({ min: 1, max: 9 }),
    chickens: fc.constantFrom(0, 0, 1, 3),
    beefGrams: fc.constantFrom(0, 0, 0, 300, 1255),
  }),
});
const run = fc.record({
  steps: fc.array(step, { minLength: 12, maxLength: 12 }),
  isCash: fc.boolean(),
  dated: fc.constantFrom('packing', 'delivery'),
});

async function newCast() {
  const beef = await newStriploin();
  await change('product_prices', { product_code: beef.code }, { price_sen: PRICES.beefPerKg });
  const limit = { approved_credit_overdue_limit_sen: LIMIT_SEN };
  return {
    terms: await backend.newCustomer(limit),
    cash: await backend.newCustomer({ term: 'P_Cash' }),
    staff: await backend.newStaff(),
    packet: await backend.newProduct(PRICES.packet),
    dear: await backend.newProduct(PRICES.dear),
    chicken: await newChicken(),
    beef,
  };
}

/** Each step acts on the shop and, unless it is refused, on the model. It gives whether it was done. */
function stepsOn(session, cast, buyer, model) {
  const [customer, staff] = [session.as(buyer), session.as(cast.staff)];
  const receipts = [];
  const itemsOf = ({ packets, chickens, beefGrams }) =>
    [
      { ...cast.packet, quantity: packets },
      chickens && { ...cast.chicken, quantity: chickens },
      beefGrams && { ...cast.beef, grams: beefGrams },
    ].filter(Boolean);
  const among = (pick, fits) => {
    const orders = model.orders.filter(fits);
    return orders[pick % orders.length];
  };
  const isAt = (status) => (order) => order.status === status;

  async function cartOf(goods) {
    await session.sql('delete from public.carts where user_id = $1 and date_completed is null', [
      buyer.id,
    ]);
    return { cart_id: (await customer.rpc('add_to_cart', { items: itemsOf(goods) })).cart_id };
  }

  return {
    async order({ goods }) {
      const { data, conflict } = await customer.attempt('place_order', await cartOf(goods));
      if (buyer === cast.terms) {
        const isOver = model.balance() + model.estimates() + worth(goods) > LIMIT_SEN;
        expect(Boolean(conflict)).toBe(isOver);
      }
      return !conflict && (model.place(data, goods), true);
    },
    async card({ goods }) {
      const started = await customer.rpc('start_cart_payment', await cartOf(goods));
      const { payment_id } = started;
      if (started.order_number) return (model.place(started.order_number, goods), true);
      await session.service.rpc('record_payment_result', { payment_id, status: 'paid' });
      const [paid] = await customer.rows(
        `select * from payments where payment_id = '${payment_id}'`,
      );
      model.place(paid.orders[0], goods);
      model.books.received += started.amount_sen;
      receipts.push({ id: paid.receipt_entry_id, sen: started.amount_sen });
      return true;
    },
    async change({ pick, goods }) {
      const order = among(pick, isAt('received'));
      if (!order) return false;
      const { data, conflict } = await (pick % 2 ? staff : customer).attempt('change_order', {
        order_number: order.number,
        changes: { items: itemsOf(goods) },
      });
      const discount = order.isInvoiced ? order.total - order.creditable : 0;
      if (worth(goods) <= order.total && !discount) expect(conflict).toBeUndefined();
      if (conflict || data === order.number) return false;
      model.cancel(order);
      model.place(data, goods);
      if (discount) model.credit(model.orders.at(-1), discount);
      return true;
    },
    async pack({ pick, percent }) {
      const order = among(pick, isAt('received'));
      if (!order) return false;
      const { packets, chickens, beefGrams } = order.goods;
      const kept = (count) => (pick % 10 === 0 ? 0 : count);
      const supplied = { packets: kept(packets - (pick % 3 ? 0 : 1)), chickens: kept(chickens) };
      supplied.chickenGrams = Math.floor((supplied.chickens * CHICKEN_GRAMS * percent) / 100);
      supplied.beefGrams = kept(Math.floor((beefGrams * percent) / 100));
      const hasSubstitute = supplied.packets < packets && percent % 2 === 0;
      const lines = [
        { quantity: supplied.packets, substitute: hasSubstitute ? cast.dear : null },
        chickens && { quantity: supplied.chickens, grams: supplied.chickenGrams },
        beefGrams && { quantity: kept(1), grams: supplied.beefGrams },
      ]
        .filter(Boolean)
        .map((line, index) => ({ ...line, line_number: index + 1 }));
      await staff.rpc('pack_order', { order_number: order.number, lines });
      model.pack(order, supplied, hasSubstitute);
      return true;
    },
    async deliver({ pick }) {
      const order = among(pick, isAt('packed'));
      if (!order) return false;
      await staff.rpc('move_orders', { orders: `{${order.number}}`, status: 'completed' });
      return (model.deliver(order), true);
    },
    async cancel({ pick }) {
      const order = among(pick, ({ status }) => status !== 'cancelled');
      if (!order) return false;
      await staff.rpc('cancel_order', { order_number: order.number, reason });
      return (model.cancel(order), true);
    },
    async credit({ pick, sen }) {
      const order = among(pick, ({ creditable }) => creditable > 0);
      if (!order) return false;
      const amount_sen = Math.min(sen, order.creditable);
      await staff.rpc('issue_credit_note', { order_number: order.number, amount_sen, reason });
      return (model.credit(order, amount_sen), true);
    },
    async debit({ pick, sen }) {
      const order = among(pick, (one) => one.isInvoiced && one.status !== 'cancelled');
      if (!order) return false;
      await staff.rpc('issue_debit_note', { order_number: order.number, amount_sen: sen, reason });
      return (model.debit(order, sen), true);
    },
    async pay({ pick, sen }) {
      const orders = `{${among(pick, () => pick % 3)?.number ?? ''}}`;
      const receipt = { customer_id: buyer.id, amount_sen: sen, method: 'cash', orders };
      receipts.push({ id: await staff.rpc('record_receipt', receipt), sen });
      model.books.received += sen;
      return true;
    },
    async reverse({ pick }) {
      const [receipt] = receipts.splice(pick % receipts.length, 1);
      if (!receipt) return false;
      await staff.rpc('reverse_receipt', { entry_id: receipt.id, reason });
      model.books.received -= receipt.sen;
      return true;
    },
  };
}

const BOOKS = `select (select coalesce(sum(amount_sen), 0) from ledger_entries) as ledger_sen,
  (select coalesce(sum(total_sen), 0) from invoices_view) as invoiced_sen,
  (select coalesce(sum(line_total_sen), 0) from invoice_lines) as lines_sen,
  (select coalesce(sum(due_sen), 0) from orders_view) as due_sen,
  (select coalesce(sum(total_sen), 0) from orders_view where payment_status = 'not-invoiced') as estimates_sen,
  (select coalesce(sum(amount_sen), 0) from order_payments_view join orders_view using (order_number)
    where payment_status = 'not-invoiced') as held_sen,
  credit_status() as credit`;

async function expectBooksToMatch(model, customer, hasTerms) {
  const [{ credit, held_sen, ...books }] = await customer.rows(BOOKS);
  const owed = model.balance() + held_sen;
  expect(books).toEqual({
    ledger_sen: model.balance(),
    invoiced_sen: model.books.invoiced,
    lines_sen: model.books.invoiced,
    due_sen: Math.max(owed, 0),
    estimates_sen: model.estimates(),
  });
  expect(credit).toMatchObject({
    held_sen,
    outstanding_sen: Math.max(owed, 0),
    in_credit_sen: Math.max(-owed, 0),
    available_sen: hasTerms ? LIMIT_SEN - model.balance() - model.estimates() : 0,
  });
}

const lastNumbers = async (session) =>
  Object.fromEntries(
    (await session.sql('select prefix, last_number::integer from private.invoice_counters')).map(
      ({ prefix, last_number }) => [prefix, last_number],
    ),
  );

async function expectNumbersWithoutGaps(model, customer, before) {
  const numbersAfter = (prefix, count) =>
    Array.from(
      { length: count },
      (_, index) => prefix + String((before[prefix] ?? 0) + index + 1).padStart(5, '0'),
    );
  const issued = await customer.rows('select invoice_number from invoices_view order by 1');
  expect(issued.map(({ invoice_number }) => invoice_number)).toEqual([
    ...numbersAfter('DNP-', model.books.debitCount),
    ...numbersAfter('IVP-', model.books.invoiceCount),
  ]);
}

test.each(['checkout', 'packing', 'delivery'])(
  'invoiced at %s, the books match the model after any run of trade',
  async (invoiceAt) => {
    const cast = await newCast();
    const done = new Set();

    await checkCases(run, { seed: 20310304, numRuns: 100 }, async (given, session) => {
      await session.at('2031-03-28 10:00');
      await session.sql('update public.shop_settings set invoice_at = $1, invoice_dated = $2', [
        invoiceAt,
        given.dated,
      ]);
      const buyer = given.isCash ? cast.cash : cast.terms;
      const customer = session.as(buyer);
      const model = newModel(invoiceAt);
      const steps = stepsOn(session, cast, buyer, model);
      const before = await lastNumbers(session);

      for (const { action, ...values } of given.steps) {
        if (await steps[action](values)) done.add(action);
        await expectBooksToMatch(model, customer, !given.isCash);
      }

      await expectNumbersWithoutGaps(model, customer, before);
      await session.at('2031-04-20 10:00');
      for (const month of [3, 4]) {
        const { ageing, closing_balance_sen } = await customer.rpc('get_statement', {
          year: 2031,
          month,
        });
        const { unapplied_credit_sen, ...owed } = ageing;
        expect(Math.min(...Object.values(ageing))).toBeGreaterThanOrEqual(0);
        expect(sum(Object.values(owed)) - unapplied_credit_sen).toBe(closing_balance_sen);
        if (month === 4) expect(closing_balance_sen).toBe(model.balance());
      }
    });
    expect(done).toEqual(new Set(ACTIONS));
  },
  SWEEP_TIMEOUT_MS,
);
