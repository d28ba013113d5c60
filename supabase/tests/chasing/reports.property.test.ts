import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { newCast, openBooks, stepAmong, sum } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { ok, unique } from '../support/harness.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';
import { changeBilling } from './scenes.ts';

const DAYS = ['2031-01-05', '2031-01-31', '2031-02-11', '2031-02-28', '2031-03-19'];
const SCALE = { refund: 1 / 8, credit: 1 / 4, adjust: 1 / 4 };
const RAISES = ['invoices_sen', 'refunds_sen', 'receipts_reversed_sen', 'adjustments_reversed_sen'];
const BANDS = ['balance', 'not_yet_due', 'days_1_30', 'days_31_60', 'days_61_90', 'over_90_days'];

const step = stepAmong(
  'order',
  'order',
  'receive',
  'reverse',
  'refund',
  'credit',
  'adjust',
  'adjust',
  'unadjust',
);
const runs = fc.array(fc.tuple(step, step, step), {
  minLength: DAYS.length,
  maxLength: DAYS.length,
});
const bandsOf = (row) => BANDS.map((band) => row[`${band}_sen`]);

test(
  'a past day reads as it did on that day, and each statement’s totals and outlets add up',
  async () => {
    const agent = unique('P_');
    await backend.insert('public.agents', { code: agent, description: 'Test' });
    const cast = await newCast({ term: 'P_30Days', agent, is_only_warned: true });
    await ok(changeBilling(cast.staff, cast.customer, { splits_by_outlet: true }));
    const rep = await backend.newStaff('sales', { agent });
    const seen = new Set();

    await checkCases(runs, { seed: 20310105, numRuns: 60 }, async (steps, session) => {
      await session.at(`${DAYS[0]} 10:00`);
      const { customer, take } = await openBooks(session, cast, 300);
      const office = session.as(rep);
      const onTheDay = [];
      for (const [index, day] of DAYS.entries()) {
        await session.at(`${day} 10:00`);
        for (const { action, sen, pick } of steps[index]) {
          await take({
            action,
            pick,
            sen: Math.ceil(sen * (SCALE[action] ?? 1)),
            received_on: day,
          });
        }
        onTheDay.push(bandsOf((await office.rows('select * from receivables_view'))[0]));
      }

      for (const [index, as_at] of DAYS.entries()) {
        expect(bandsOf((await office.rpc('get_ageing_report', { as_at })).total)).toEqual(
          onTheDay[index],
        );
      }
      for (const month of [1, 2, 3]) {
        const { totals, outlets, opening_balance_sen, closing_balance_sen } = await customer.rpc(
          'get_statement',
          { year: 2031, month },
        );
        const moves = Object.entries(totals).map(([name, sen]) =>
          RAISES.includes(name) ? sen : -sen,
        );
        expect(opening_balance_sen + sum(moves)).toBe(closing_balance_sen);
        expect(
          ['opening_sen', 'invoiced_sen', 'closing_sen'].map((name) =>
            sum(outlets.map((one) => one[name])),
          ),
        ).toEqual([opening_balance_sen, totals.invoices_sen, closing_balance_sen]);
        for (const [name, sen] of Object.entries(totals)) if (sen) seen.add(name);
      }
    });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'write_offs_sen',
        'rebates_sen',
        'contra_sen',
        'adjustments_reversed_sen',
      ]),
    );
  },
  SWEEP_TIMEOUT_MS,
);
