import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { checkCases } from '../support/cases.ts';
import { withHolidays } from '../support/scenes.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';

// The model counts days from 1 December 2031, and knows nothing of time zones.
const dateOf = (day) => new Date(Date.UTC(2031, 11, 1 + day));
const iso = (date) => date.toISOString().slice(0, 10);
const HOLIDAYS = [0, 5, 7, 8, 24, 30, 31, 32, 33, 35, 50, 61, 63, 75, 89, 90, 91];

const isWorking = (day) => dateOf(day).getUTCDay() !== 0 && !HOLIDAYS.includes(day);
const nextWorking = (day) => (isWorking(day + 1) ? day + 1 : nextWorking(day + 1));
const DUE = {
  P_7Days: (day) => dateOf(day + 7),
  P_14Days: (day) => dateOf(day + 14),
  P_30Days: (day) =>
    new Date(Date.UTC(dateOf(day).getUTCFullYear(), dateOf(day).getUTCMonth() + 2, 0)),
};

test(
  "an order's dates agree with a model of the calendar",
  async () => {
    await withHolidays(...HOLIDAYS.map((day) => iso(dateOf(day))));
    const customer = await backend.newCustomer();
    const items = [{ ...(await backend.newProduct(100)), quantity: 1 }];

    const days = fc.integer({ min: 0, max: 95 });
    const times = fc.constantFrom('00:00', '07:59', '08:00', '14:59', '15:00', '22:59', '23:59');
    const terms = fc.constantFrom(...Object.keys(DUE));
    const cases = fc.tuple(days, times, terms);
    await checkCases(
      cases,
      { seed: 20311201, numRuns: 400 },
      async ([day, time, term], session) => {
        await session.at(`${iso(dateOf(day))} ${time}`);
        await session.sql('update public.customers set term = $1 where id = $2', [
          term,
          customer.id,
        ]);
        const buyer = session.as(customer);
        const { cart_id } = await buyer.rpc('add_to_cart', { items });
        await buyer.rpc('place_order', { cart_id });
        const processing = isWorking(day) && time < '15:00' ? day : nextWorking(day);

        const dates = 'invoice_date, due_date, processing_date, delivery_date';
        expect(await buyer.rows(`select ${dates} from orders_view`)).toEqual([
          {
            invoice_date: iso(dateOf(day)),
            due_date: iso(DUE[term](day)),
            processing_date: iso(dateOf(processing)),
            delivery_date: iso(dateOf(nextWorking(nextWorking(processing)))),
          },
        ]);
      },
    );
  },
  SWEEP_TIMEOUT_MS,
);
