import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCast, openBooks, stepAmong, sum } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';

const DAYS = [3, 4, 5, 6, 7, 8].map((day) => `2031-03-0${day}`);
const ACTIONS = ['order', 'order', 'receive', 'receive', 'reverse', 'refund', 'credit', 'cancel'];
const SCALE = { receive: 2, refund: 1 / 4, credit: 1 / 4 };
const total = (rows) => sum(rows.map((row) => row.amount_sen));

async function readBooks(customer) {
  return {
    ledger: await customer.rows(
      'select id, amount_sen, entry_date from ledger_entries order by id',
    ),
    allocations: await customer.rows('select * from allocations'),
    orders: await customer.rows('select due_sen from orders_view'),
    credit: await customer.rpc('credit_status'),
  };
}

function expectBalanceToMatchInvoices({ ledger, orders, credit }) {
  const balance = total(ledger);
  expect(sum(orders.map((order) => order.due_sen))).toBe(Math.max(balance, 0));
  expect(credit).toMatchObject({
    outstanding_sen: Math.max(balance, 0),
    in_credit_sen: Math.max(-balance, 0),
  });
}

async function expectOpenEntriesToMatchLedger({ ledger, allocations }, session, customer) {
  const open = ledger.flatMap(({ id, amount_sen }) => {
    const on = (side) => total(allocations.filter((row) => row[side] === id));
    const open_sen = amount_sen - on('debit_entry_id') + on('credit_entry_id');
    return open_sen === 0 ? [] : { id, open_sen };
  });
  const kept = await session.sql(
    'select id::integer, open_sen::integer from private.open_entries where customer_id = $1 order by 1',
    [customer.id],
  );
  expect(kept).toEqual(open);
}

// Ageing looks back, so an entry must not be over-used on any earlier day either.
function expectNoEntryEverOverUsed({ ledger, allocations }) {
  for (const entry of ledger) {
    const own = allocations.filter((row) =>
      [row.credit_entry_id, row.debit_entry_id].includes(entry.id),
    );
    for (const day of DAYS) {
      const used = total(own.filter((row) => row.allocated_on <= day));
      expect(used).toBeGreaterThanOrEqual(0);
      expect(used).toBeLessThanOrEqual(entry.entry_date <= day ? Math.abs(entry.amount_sen) : 0);
    }
  }
}

test(
  'the balance and the open amounts agree after any run of bookkeeping',
  async () => {
    const cast = await newCast();
    const done = new Set();
    const runs = fc.array(stepAmong(...ACTIONS), { minLength: 12, maxLength: 12 });

    await checkCases(runs, { seed: 20310303, numRuns: 200 }, async (steps, session) => {
      await session.at(`${DAYS[0]} 10:00`);
      const { customer, take } = await openBooks(session, cast, 700);
      let books;
      for (const [index, { action, sen, pick }] of steps.entries()) {
        const today = Math.floor(index / 2);
        await session.at(`${DAYS[today]} 10:00`);
        const { conflict } = await take({
          action,
          pick,
          sen: Math.ceil(sen * (SCALE[action] ?? 1)),
          received_on: DAYS[pick % (today + 1)],
        });
        if (['order', 'receive'].includes(action)) expect(conflict).toBeUndefined();
        if (!conflict) done.add(action);

        books = await readBooks(customer);
        expectBalanceToMatchInvoices(books);
        await expectOpenEntriesToMatchLedger(books, session, cast.customer);
      }
      expectNoEntryEverOverUsed(books);
    });
    expect(done).toEqual(new Set(ACTIONS));
  },
  SWEEP_TIMEOUT_MS,
);
