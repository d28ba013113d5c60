import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCast, openBooks, stepAmong, sum } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';

const MONTHS = ['2030-11', '2030-12', '2031-01', '2031-02'];
// Either side of each month's closing.
const DAYS = MONTHS.flatMap((month) => ['02', '07', '08', '28'].map((day) => `${month}-${day}`));
const SCALE = { refund: 1 / 8, credit: 1 / 4 };

const step = stepAmong(
  'order',
  'order',
  'card',
  'receive',
  'receive',
  'reverse',
  'refund',
  'credit',
);

// Five of the days and then the last, with two steps on each.
const runs = fc.tuple(
  fc.subarray([...DAYS.keys()].slice(0, -1), { minLength: 5, maxLength: 5 }),
  fc.array(fc.tuple(step, step), { minLength: 6, maxLength: 6 }),
);

async function expectStatementsToAgree(customer, today, closed) {
  let balance = 0;
  for (const yearMonth of MONTHS.filter((month) => month < DAYS[today])) {
    const [year, month] = yearMonth.split('-');
    const statement = await customer.rpc('get_statement', { year, month });
    const { unapplied_credit_sen, ...buckets } = statement.ageing;
    expect(statement.opening_balance_sen).toBe(balance);
    balance += sum(statement.entries.map((entry) => entry.sum_sen));
    expect(statement.closing_balance_sen).toBe(balance);
    expect(sum(Object.values(buckets)) - unapplied_credit_sen).toBe(balance);
    expect(sum(statement.open_invoices.map(({ open_sen }) => open_sen))).toBe(
      sum(Object.values(buckets)),
    );
    expect(Math.min(...Object.values(statement.ageing))).toBeGreaterThanOrEqual(0);

    if (closed.has(yearMonth)) expect(statement).toEqual(closed.get(yearMonth));
    else if (!statement.is_provisional) closed.set(yearMonth, statement);
  }
  const credit = await customer.rpc('credit_status');
  expect(credit.outstanding_sen - credit.in_credit_sen).toBe(balance);
}

test(
  'statements chain, their ageing adds up, and closed months never change',
  async () => {
    // The longest terms, so that fewer orders are refused as past due.
    const cast = await newCast({ term: 'P_30Days' });
    const seen = new Set();

    await checkCases(runs, { seed: 20301102, numRuns: 200 }, async ([days, steps], session) => {
      await session.at(`${DAYS[0]} 10:00`);
      const { customer, take } = await openBooks(session, cast, 1200);
      const closed = new Map();
      for (const [index, today] of [...days, DAYS.length - 1].entries()) {
        await session.at(`${DAYS[today]} 10:00`);
        for (const { action, sen, pick } of steps[index]) {
          await take({
            action,
            pick,
            sen: Math.ceil(sen * (SCALE[action] ?? 1)),
            received_on: DAYS[Math.max(today - (pick % 3), 0)],
          });
        }
        await expectStatementsToAgree(customer, today, closed);
      }
      expect([...closed.keys()]).toEqual(MONTHS.slice(0, -1));
      for (const entry of await customer.rows('select * from ledger_entries')) {
        seen.add(entry.kind);
        if (entry.entry_date.slice(0, 7) < entry.recorded_at.slice(0, 7)) seen.add('back-dated');
      }
    });
    expect([...seen].sort()).toEqual([
      'back-dated',
      'credit-note',
      'invoice',
      'receipt',
      'refund',
      'reversal',
    ]);
  },
  SWEEP_TIMEOUT_MS,
);
