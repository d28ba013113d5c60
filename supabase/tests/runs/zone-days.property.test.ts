import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { checkCases } from '../support/cases.ts';

const dayAt = (offset) => new Date(Date.UTC(2031, 2, 1 + offset));
const iso = (offset) => dayAt(offset).toISOString().slice(0, 10);
const weekdayOf = (offset) => dayAt(offset).getUTCDay() || 7;

const CASE = fc.record({
  today: fc.integer({ min: 0, max: 6 }),
  hour: fc.integer({ min: 10, max: 19 }),
  cutOff: fc.option(fc.integer({ min: 10, max: 19 })),
  leadDays: fc.integer({ min: 0, max: 3 }),
  weekdays: fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1 }),
  holidays: fc.uniqueArray(fc.integer({ min: 0, max: 14 }), { maxLength: 4 }),
});

/** Works back from each day of the lorry to its cut-off, where the database works forward from now. */
function model({ today, hour, cutOff, leadDays, weekdays, holidays }) {
  const working = Array.from({ length: 60 }, (_, day) => day).filter(
    (day) => weekdayOf(day) !== 7 && !holidays.includes(day),
  );
  return working
    .map((day, index) => [day, working[index - leadDays]])
    .filter(([day]) => weekdays.includes(weekdayOf(day)))
    .filter(([, from]) => from > today || (from === today && hour < (cutOff ?? 15)))
    .map((days) => days.map(iso));
}

test('the days on offer are those of the lorry whose cut-off is still to come', async () => {
  const customer = await backend.newCustomer();
  const product = await backend.newProduct(1000);
  await checkCases(CASE, { seed: 19, numRuns: 200 }, async (given, session) => {
    await session.at(`${iso(given.today)} ${given.hour}:00`);
    await session.sql('update public.shop_settings set lead_days = $1', [given.leadDays]);
    await session.sql("insert into public.holidays select unnest($1::date[]), 'Test'", [
      `{${given.holidays.map(iso)}}`,
    ]);
    await session.sql(
      `insert into public.delivery_zones (name, postcodes, weekdays, cut_off_time)
       values ('Test', '{[59100,59100]}', $1::integer[], $2::time)`,
      [`{${given.weekdays}}`, given.cutOff && `${given.cutOff}:00`],
    );

    const buyer = session.as(customer);
    const days = (rows) => rows.map((row) => [row.delivery_date, row.processing_date]);
    const offered = days(
      await buyer.rows(`select * from public.delivery_days('${customer.addressId}')`),
    );
    expect(offered.length).toBeGreaterThan(1);
    expect(offered).toEqual(model(given).slice(0, offered.length));

    const { cart_id } = await buyer.rpc('add_to_cart', { items: [{ ...product, quantity: 1 }] });
    await buyer.rpc('place_order', { cart_id, shipping_address_id: customer.addressId });
    expect(days(await buyer.rows('select * from public.orders'))).toEqual([offered[0]]);
  });
});
