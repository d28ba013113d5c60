import fc from 'fast-check';
import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { checkCases } from '../support/cases.ts';
import { newGroup } from '../support/pricing.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';

// Days count from Monday 6 January 2031, when the earliest delivery is on day 2.
const iso = (day) =>
  day === null ? null : new Date(Date.UTC(2031, 0, 6 + day)).toISOString().slice(0, 10);
const TAG_SEN = 1000;

function modelPrice(prices, quantity, day) {
  const best = (level) =>
    prices
      .filter((one) => one.level === level && one.min_quantity <= quantity)
      .filter(({ starts, ends }) => (starts ?? day) <= day && day <= (ends ?? day))
      .sort((a, b) => b.min_quantity - a.min_quantity || (b.starts ?? -99) - (a.starts ?? -99))[0];
  const [own, offer] = [best('customer') ?? best('group'), best('tag')];
  if (own && offer && offer.price_sen < own.price_sen && !own.is_fixed) return offer.price_sen;
  return (own ?? offer)?.price_sen ?? TAG_SEN;
}

const PRICES = fc.uniqueArray(
  fc
    .record({
      level: fc.constantFrom('customer', 'group', 'tag', 'stranger'),
      price_sen: fc.integer({ min: 16, max: 22 }).map((step) => step * 50),
      is_fixed: fc.boolean(),
      min_quantity: fc.constantFrom(1, 1, 2, 5, 10),
      starts: fc.option(fc.integer({ min: -2, max: 6 }), { freq: 3 }),
      length: fc.option(fc.integer({ min: 0, max: 5 }), { freq: 3 }),
    })
    .map((price) => ({
      ...price,
      ends: price.length === null ? null : (price.starts ?? 0) + price.length,
    })),
  {
    minLength: 1,
    maxLength: 7,
    selector: ({ level, min_quantity, starts }) => `${level} ${min_quantity} ${starts}`,
  },
);

const around = (values, least) =>
  [...new Set(values.flatMap((value) => [value - 1, value, value + 1]))].filter(
    (value) => value >= least,
  );

test(
  'every price agrees with a plain model, around each break and each first and last day',
  async () => {
    const [customer, stranger] = [await backend.newCustomer(), await backend.newCustomer()];
    const holders = {
      customer: { customer_id: customer.id },
      group: { group_id: await newGroup(customer) },
      tag: { price_tag: 'P_7Days' },
      stranger: { customer_id: stranger.id },
    };
    const { code, uom } = await backend.newProduct(TAG_SEN);

    await checkCases(
      fc.tuple(PRICES, fc.nat()),
      { seed: 20310106, numRuns: 200 },
      async ([prices, pick], session) => {
        await session.at(`${iso(0)} 09:00`);
        const [office, buyer] = [session.as(staff), session.as(customer)];
        for (const { level, price_sen, is_fixed, min_quantity, starts, ends } of prices) {
          const figures = {
            price_sen,
            is_fixed,
            min_quantity,
            starts_on: iso(starts),
            ends_on: iso(ends),
          };
          await office.rpc('save_special_price', {
            price: { ...holders[level], code, uom, ...figures },
          });
        }

        const quantities = around(
          prices.map(({ min_quantity }) => min_quantity),
          1,
        );
        const days = around(
          [2, ...prices.flatMap(({ starts, ends }) => [starts ?? 2, ends ?? 2])],
          0,
        );
        const answers = await session.sql(
          `select quantity, day, price_sen::integer from unnest($4::text::integer[]) as quantity, unnest($5::text::integer[]) as day,
           private.price_for($1, $2, $3, quantity, date '2031-01-06' + day)`,
          [customer.id, code, uom, `{${quantities}}`, `{${days}}`],
        );
        expect(answers).toHaveLength(quantities.length * days.length);
        expect(
          answers.filter(
            ({ quantity, day, price_sen }) => price_sen !== modelPrice(prices, quantity, day),
          ),
        ).toEqual([]);

        // One of those points goes through the screens and into an order.
        const quantity = quantities[pick % quantities.length];
        const orderDays = days.filter((day) => day >= 2 && day !== 6);
        const day = orderDays[pick % orderDays.length];
        const [listed] = await buyer.rows(
          `select price_sen, deal from products_view where code = '${code}'`,
        );
        const first = modelPrice(prices, 1, 2);
        const nextBreak = [2, 5, 10].find((more) => modelPrice(prices, more, 2) < first);
        expect([listed.price_sen, listed.deal?.break_quantity]).toEqual([first, nextBreak]);
        const asked = { customer_id: customer.id, code, uom, quantity, delivery_date: iso(day) };
        const why = await office.rpc('explain_price', asked);
        const { cart_id } = await buyer.rpc('add_to_cart', { items: [{ code, uom, quantity }] });
        const number = await buyer.rpc('place_order', { cart_id, delivery_date: iso(day) });
        const [line] = await buyer.rows(
          `select price_sen from order_lines where order_number = ${number}`,
        );
        const winners = why.prices
          .filter(({ verdict }) => verdict === 'wins')
          .map(({ price_sen }) => price_sen);
        expect([line.price_sen, why.price_sen, ...winners]).toEqual(
          Array(3).fill(modelPrice(prices, quantity, day)),
        );
      },
    );
  },
  SWEEP_TIMEOUT_MS,
);
