import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, creditOf, customerOwing, duesOf, ledgerOf, outcome } from '../support/scenes.ts';

const DAYS = [3, 4, 5, 6, 7, 8].map((day) => `2031-03-0${day}`);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const total = (rows) => sum(rows.map((row) => row.amount_sen));

const step = fc.record({
  action: fc.constantFrom(
    'order',
    'order',
    'receive',
    'receive',
    'reverse',
    'refund',
    'credit',
    'cancel',
  ),
  sen: fc.integer({ min: 1, max: 3000 }),
  pick: fc.nat(11),
});

/** Takes one step on the given day. The books may refuse it, but only as a conflict. */
async function take({ action, sen, pick }, today, { customer, staff, orders, receipts }) {
  const order = orders[pick % orders.length];
  if (action === 'order') {
    orders.push(await customer.orderWorth(sen));
  } else if (action === 'receive') {
    const received_on = DAYS[pick % (today + 1)];
    receipts.push(await ok(staff.receive(sen * 2, { received_on, orders: [order] })));
  } else {
    const request = {
      reverse: () => staff.reverse(receipts[pick % receipts.length]),
      refund: () => staff.refund(Math.ceil(sen / 4)),
      credit: () => staff.credit(order, { amount_sen: Math.ceil(sen / 4) }),
      cancel: () => staff.cancel(order),
    }[action];
    expect(outcome(await request())).toMatch(/^(200|409)/);
  }
}

async function expectBalanceToMatchInvoices(customer) {
  const balance = total(await ledgerOf(customer));
  expect(sum(await duesOf(customer))).toBe(Math.max(balance, 0));
  expect(await creditOf(customer)).toMatchObject({
    outstanding_sen: Math.max(balance, 0),
    in_credit_sen: Math.max(-balance, 0),
  });
}

async function expectOpenEntriesToMatchLedger(customer) {
  const allocations = await ok(customer.api.from('allocations').select());
  const open = (await ledgerOf(customer)).flatMap(({ id, amount_sen }) => {
    const on = (side) => total(allocations.filter((row) => row[side] === id));
    const open_sen = amount_sen - on('debit_entry_id') + on('credit_entry_id');
    return open_sen === 0 ? [] : { id, open_sen };
  });
  const kept = await backend.sql(
    'select id::integer, open_sen::integer from private.open_entries where customer_id = $1 order by 1',
    [customer.id],
  );
  expect(kept).toEqual(open);
}

// Ageing looks back, so an entry must not be over-used on any earlier day either.
async function expectNoEntryEverOverUsed(customer) {
  const allocations = await ok(customer.api.from('allocations').select());
  for (const entry of await ledgerOf(customer)) {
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

test('the balance and the open amounts agree after any run of bookkeeping', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
      await at(`${DAYS[0]} 10:00`);
      const books = await customerOwing(1000);
      const receipts = [await ok(books.staff.receive(700))];
      for (const [index, next] of steps.entries()) {
        const today = Math.floor(index / 2);
        await at(`${DAYS[today]} 10:00`);
        await take(next, today, { ...books, receipts });
        await expectBalanceToMatchInvoices(books.customer);
        await expectOpenEntriesToMatchLedger(books.customer);
      }
      await expectNoEntryEverOverUsed(books.customer);
    }),
    { seed: 20310303, numRuns: 6, endOnFailure: true },
  );
});
