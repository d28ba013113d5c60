import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { approve, payCart } from '../support/payments.ts';
import {
  at,
  cartWorth,
  change,
  creditOf,
  customerOwing,
  ledgerOf,
  outcome,
} from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';

const MONTHS = ['2030-11', '2030-12', '2031-01', '2031-02'];
// Either side of each month's closing.
const DAYS = MONTHS.flatMap((month) => ['02', '07', '08', '28'].map((day) => `${month}-${day}`));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const step = fc.record({
  action: fc.constantFrom(
    'order',
    'order',
    'card',
    'receive',
    'receive',
    'reverse',
    'refund',
    'credit',
  ),
  sen: fc.integer({ min: 1, max: 3000 }),
  pick: fc.nat(11),
});

/** Takes one step. The books may refuse it, but only as a conflict. */
async function take({ action, sen, pick }, today, { customer, staff, orders, receipts }) {
  const order = orders[pick % orders.length];
  const received_on = DAYS[Math.max(today - (pick % 3), 0)];
  const reply = await {
    order: async () => customer.order({ cart_id: await cartWorth(customer, sen) }),
    card: async () => payCart(customer, await cartWorth(customer, sen)),
    receive: () => staff.receive(sen, { received_on, orders: [order] }),
    reverse: () => staff.reverse(receipts[pick % receipts.length]),
    refund: () => staff.refund(Math.ceil(sen / 8)),
    credit: () => staff.credit(order, { amount_sen: Math.ceil(sen / 4) }),
  }[action]();
  expect(outcome(reply)).toMatch(/^(200|409)/);
  if (reply.status !== 200) return;
  if (action === 'order') orders.push(reply.body.order_number);
  if (action === 'receive') receipts.push(reply.data);
  if (action === 'card') await approve(reply.body.fields);
}

async function expectStatementsToAgree(customer, today, closed) {
  let balance = 0;
  for (const month of MONTHS.filter((month) => month < DAYS[today])) {
    const statement = await statementOf(customer, month);
    const { unapplied_credit_sen, ...buckets } = statement.ageing;
    expect(statement.opening_balance_sen).toBe(balance);
    balance += sum(statement.entries.map((entry) => entry.sum_sen));
    expect(statement.closing_balance_sen).toBe(balance);
    expect(sum(Object.values(buckets)) - unapplied_credit_sen).toBe(balance);
    expect(Math.min(...Object.values(statement.ageing))).toBeGreaterThanOrEqual(0);

    if (closed.has(month)) expect(statement).toEqual(closed.get(month));
    else if (!statement.is_provisional) closed.set(month, statement);
  }
  const credit = await creditOf(customer);
  expect(credit.outstanding_sen - credit.in_credit_sen).toBe(balance);
}

test('statements chain, their ageing adds up, and closed months never change', async () => {
  const day = fc.tuple(step, step);
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(day, { minLength: DAYS.length, maxLength: DAYS.length }),
      async (days) => {
        await at(`${DAYS[0]} 10:00`);
        const books = await customerOwing(1000);
        // The longest terms, so that fewer orders are refused as past due.
        await change('customers', { id: books.customer.id }, { term: 'P_30Days' });
        const receipts = [await ok(books.staff.receive(1200))];
        const closed = new Map();
        for (const [today, steps] of days.entries()) {
          await at(`${DAYS[today]} 10:00`);
          for (const next of steps) await take(next, today, { ...books, receipts });
          await expectStatementsToAgree(books.customer, today, closed);
        }
        expect([...closed.keys()]).toEqual(MONTHS.slice(0, -1));
        for (const entry of await ledgerOf(books.customer)) {
          seen.add(entry.kind);
          if (entry.entry_date.slice(0, 7) < entry.recorded_at.slice(0, 7)) seen.add('back-dated');
        }
      },
    ),
    { seed: 20301102, numRuns: 5, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual([
    'back-dated',
    'credit-note',
    'invoice',
    'receipt',
    'refund',
    'reversal',
  ]);
});
