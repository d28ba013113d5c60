import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCast } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';
import { withSchedule } from './scenes.ts';

const TERM_DAYS = 7;
const dayOf = (offset) => new Date(Date.UTC(2032, 1, 20 + offset)).toISOString().slice(0, 10);

const cases = fc.record({
  steps: fc.uniqueArray(fc.integer({ min: -9, max: 20 }), { minLength: 1, maxLength: 4 }),
  gap: fc.integer({ min: 1, max: 5 }),
  secondOn: fc.integer({ min: 0, max: 6 }),
  runs: fc.uniqueArray(fc.integer({ min: 6, max: 35 }), { minLength: 1, maxLength: 6 }),
});

function expectedDays({ steps, gap, secondOn, runs }) {
  const invoices = [0, secondOn].map((issued) => ({ issued, told: -Infinity }));
  const sent = [];
  for (const day of runs) {
    const reached = invoices.map(({ issued }) =>
      Math.max(...steps.filter((step) => step > -TERM_DAYS && issued + TERM_DAYS + step <= day)),
    );
    if (day - (sent.at(-1) ?? -99) < gap || !invoices.some(({ told }, i) => reached[i] > told))
      continue;
    invoices.forEach((invoice, i) => (invoice.told = reached[i]));
    sent.push(day);
  }
  return sent.map(dayOf);
}

test(
  'on whatever days the job runs, and twice on each, it reminds as a plain model does',
  async () => {
    const { customer, itemsWorth } = await newCast();
    await withSchedule({ reminder_days: [] }, customer);
    await checkCases(cases, { seed: 20320220, numRuns: 60 }, async (given, session) => {
      const runs = given.runs.toSorted((a, b) => a - b);
      const buyer = session.as(customer);
      for (const day of [0, given.secondOn]) {
        await session.at(`${dayOf(day)} 09:30`);
        const { cart_id } = await buyer.rpc('add_to_cart', { items: itemsWorth(100) });
        await buyer.rpc('place_order', { cart_id });
      }
      await session.sql(
        'update public.office_settings set reminder_days = $1::text::integer[], reminder_gap_days = $2',
        [`{${given.steps}}`, given.gap],
      );
      for (const day of runs) {
        await session.at(`${dayOf(day)} 10:00`);
        await session.sql('select private.send_due_reminders(), private.send_due_reminders()');
      }
      const mails = await session.sql(
        "select details ->> 'as_at' as day from public.mail_outbox where customer_id = $1 and kind = 'payment-reminder' order by id",
        [customer.id],
      );
      expect(mails.map(({ day }) => day)).toEqual(expectedDays({ ...given, runs }));
    });
  },
  SWEEP_TIMEOUT_MS,
);
