import { describe, expect, test } from 'vitest';
import { searchPattern } from '../../../src/lib/search-pattern.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { changeOrder, newChicken, newStriploin, orderItems, pack } from '../support/packing.ts';
import { at, orderOf, outcome } from '../support/scenes.ts';

const save = (user, ...rows) =>
  user.api.rpc('save_worksheet', {
    entries: rows.map(([order_number, line_number, entry]) => ({
      order_number,
      line_number,
      entry,
    })),
  });
const sheetOf = (args) => ok(staff.api.rpc('get_worksheet', args));
const linesOf = async (order_number) => (await sheetOf({ order_number })).orders[0].lines;
const rowsOf = (order_number) =>
  ok(staff.api.from('worksheet_entries').select().match({ order_number }));
const move = (orders, status) => staff.api.rpc('move_orders', { orders, status });

/** Three chickens and three packets. */
async function mixedOrder() {
  const customer = await backend.newCustomer();
  const chicken = await newChicken({ description: 'Whole chicken', storage: 'chilled' });
  const puffs = await backend.newProduct(500, { description: 'Curry puff' });
  const items = [chicken, puffs].map((item) => ({ ...item, quantity: 3 }));
  return { customer, chicken, puffs, number: await orderItems(customer, items) };
}

async function plainOrder() {
  const customer = await backend.newCustomer();
  const product = await backend.newProduct(500, { description: 'Curry puff' });
  return { customer, number: await orderItems(customer, [{ ...product, quantity: 3 }]) };
}

describe('the worksheet', () => {
  test("two packers keep each other's lines, and each line says whose it is", async () => {
    const { number, chicken } = await mixedOrder();
    const second = await backend.newStaff();

    await ok(save(staff, [number, 1, { weights: [1750], batch: ' A7 ', made_up: 1 }]));
    await ok(save(second, [number, 2, { quantity: 2, substitute: { ...chicken, grams: 1800 } }]));

    const [first, other] = await linesOf(number);
    expect(first).toMatchObject({ storage: 'chilled', grams: 5400, saved_by: staff.id });
    expect(first.entry).toEqual({ weights: [1750], batch: 'A7', is_done: false });
    expect(other).toMatchObject({
      saved_by: second.id,
      entry: { quantity: 2, substitute: { description: 'Whole chicken', grams: 1800 } },
    });

    await ok(save(second, [number, 1, null]));
    expect((await linesOf(number)).map(({ entry }) => entry?.quantity)).toEqual([undefined, 2]);
  });

  test.each([
    [1, { weights: [-5] }, '400 invalid_weight', /Whole chicken.*negative/],
    [1, { weights: [0] }, '400 invalid_weight', /Whole chicken.*zero/],
    [1, { weights: [1.5] }, '400 invalid_weight', /Whole chicken.*whole grams/],
    [1, { weights: [54_000], is_done: true }, '400 invalid_weight', /about 5.4 kg/],
    [1, { is_done: true }, '400 weight_required', /Whole chicken/],
    [2, { quantity: 4, is_done: true }, '400 invalid_quantity', /only 3 of Curry puff/],
    [2, { expires_on: '2027-02-30', is_done: true }, '400 invalid_date', /Curry puff/],
    [2, { batch: 'b'.repeat(41) }, '400 too_long', /batch of Curry puff/],
    [9, {}, '400 line_not_found', /Line 9/],
  ])(
    'line %i as %j is refused by name, with all that came with it',
    async (line, entry, ...why) => {
      const [other, { number }] = [await plainOrder(), await mixedOrder()];

      const reply = await save(staff, [other.number, 1, { is_done: true }], [number, line, entry]);

      expect(outcome(reply)).toBe(why[0]);
      expect(reply.error.message).toMatch(why[1]);
      expect(await rowsOf(other.number)).toEqual([]);
    },
  );

  test.each([
    ['packed', 'already_packed', (number) => pack(staff, number)],
    [
      'cancelled',
      'order_closed',
      (order_number) => staff.api.rpc('cancel_order', { order_number, reason: 'Closed' }),
    ],
    [
      'changed',
      'order_changed',
      (order_number) => staff.api.rpc('change_order', { order_number, changes: { note: 'Early' } }),
    ],
  ])('an order that is %s loses its rows and takes no more', async (_, code, close) => {
    const { number } = await plainOrder();
    await ok(save(staff, [number, 1, { is_done: true }]));

    await ok(close(number));

    expect(await rowsOf(number)).toEqual([]);
    expect((await sheetOf({ order_number: number })).orders).toEqual([]);
    expect(outcome(await save(staff, [number, 1, {}]))).toBe(`409 ${code}`);
  });

  test('notes follow their goods into a changed order, and a changed line is no longer done', async () => {
    const { number, chicken, puffs } = await mixedOrder();
    const weighed = { weights: [1800, 1750, 1900], is_done: true };
    await ok(save(staff, [number, 1, weighed], [number, 2, { batch: 'B7', is_done: true }]));

    const items = [
      { ...puffs, quantity: 2 },
      { ...chicken, quantity: 3 },
    ];
    const lines = await linesOf(await ok(changeOrder(staff, number, { items })));

    expect(lines.map(({ entry }) => entry)).toEqual([{ batch: 'B7' }, weighed]);
  });

  test('today holds what is overdue and not what is for later, and a day holds only its own', async () => {
    await at('2024-04-01 10:00');
    const late = await plainOrder();
    await backend.setClock('2024-04-10 22:00');
    const early = await plainOrder();
    const { delivery_date } = await orderOf(early.customer, early.number);
    const numbersIn = ({ orders }) => orders.map((order) => order.order_number);

    const today = await sheetOf({});

    expect(numbersIn(today)).toContain(late.number);
    expect(numbersIn(today)).not.toContain(early.number);
    expect(today.days[0].is_overdue).toBe(true);
    expect(today.days).toContainEqual({ delivery_date, order_count: 1, is_overdue: false });
    expect(numbersIn(await sheetOf({ day: delivery_date }))).toEqual([early.number]);
    await ok(move([late.number, early.number], 'completed'));
  });

  test('what was credited is not to be packed', async () => {
    const { number } = await plainOrder();
    const lines = [{ line_number: 1, quantity: 1 }];
    await ok(staff.api.rpc('issue_credit_note', { order_number: number, reason: 'Less', lines }));

    expect(await linesOf(number)).toMatchObject([{ quantity: 2 }]);
  });
});

describe('packing as ordered', () => {
  test.each(['packed', 'completed'])('to %s stops at a noted shortage', async (status) => {
    const [whole, short] = [await plainOrder(), await plainOrder()];
    await ok(save(staff, [short.number, 1, { quantity: 2, is_done: true }]));

    const reply = await move([whole.number, short.number], status);

    expect(outcome(reply)).toBe('409 shortage_noted');
    expect(reply.error.message).toContain('short of Curry puff');
    expect((await orderOf(staff, whole.number)).fulfilment_status).toBe('received');
    expect(await rowsOf(short.number)).toHaveLength(1);
  });

  test('keeps a noted batch', async () => {
    const { number: order_number } = await plainOrder();
    const noted = { batch: 'K12', expires_on: '2027-05-01' };
    await ok(save(staff, [order_number, 1, noted]));

    await ok(move([order_number], 'packed'));

    expect(await ok(staff.api.from('packed_lines').select().match({ order_number }))).toMatchObject(
      [{ quantity: 3, ...noted }],
    );
  });
});

test('the pick list gives storage, and the weights of pieces and of loose lines', async () => {
  await at('2053-05-06 09:00');
  const customer = await backend.newCustomer();
  const chicken = await newChicken({ description: 'A', storage: 'chilled' });
  const beef = await newStriploin({ description: 'B', storage: 'frozen' });
  const items = [
    { ...chicken, quantity: 2 },
    { ...beef, grams: 2500 },
    { ...(await backend.newProduct(500, { description: 'C' })), quantity: 1 },
  ];
  const [first] = [await orderItems(customer, items), await orderItems(customer, items)];
  await ok(pack(staff, first, [1, { grams: 3500 }], [2, { grams: 2400 }]));

  const day = (await orderOf(customer, first)).delivery_date;

  expect((await ok(staff.api.rpc('get_pick_list', { day }))).lines).toMatchObject([
    { storage: 'chilled', quantity: 4, grams: 7200, to_pack: 2, to_pack_grams: 3600 },
    { storage: 'frozen', is_loose: true, grams: 5000, to_pack_grams: 2500 },
    { storage: null, quantity: 2, grams: null, to_pack_grams: null },
  ]);
});

test('a batch is found by any part, on substitutes and cancelled orders too, and only where goods went', async () => {
  const batch = unique('Lot.');
  const [first, second] = [await mixedOrder(), await mixedOrder()];
  const substitute = { ...first.chicken, quantity: 1, grams: 1700, batch: `${batch}/S` };
  await ok(
    pack(staff, first.number, [1, { grams: 5500, batch }], [2, { quantity: 0, batch, substitute }]),
  );
  await ok(pack(staff, second.number, [1, { grams: 5300, batch: `X${batch}` }]));
  await ok(staff.api.rpc('cancel_order', { order_number: second.number, reason: 'Refused' }));
  const find = (typed) =>
    ok(
      staff.api
        .from('batches_view')
        .select()
        .filter('search_text', 'imatch', searchPattern(typed))
        .order('order_number')
        .order('line_number'),
    );

  expect(await find(batch.slice(1).toUpperCase())).toMatchObject([
    { customer_id: first.customer.id, grams: 5500, fulfilment_status: 'packed' },
    { customer_id: first.customer.id, grams: 1700, batch: `${batch}/S` },
    { customer_id: second.customer.id, grams: 5300, fulfilment_status: 'cancelled' },
  ]);
  expect(await find(batch.replace('Lot', 'L.t'))).toEqual([]);
  expect(await find(batch.replace('Lot', 'L%'))).toEqual([]);
});
