import { beforeEach, expect, test } from 'vitest';
import { addressesOf, auditOf, editAddress, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { itemWorth, keyOrder, quoteOrder } from '../support/desk.ts';
import { ok, unique } from '../support/harness.ts';
import { changeOrder, pack } from '../support/packing.ts';
import { approve, formOf, payCart } from '../support/payments.ts';
import { givePrices } from '../support/pricing.ts';
import {
  askDelivery,
  customerIn,
  newZone,
  onBoard,
  orderDelivery,
  saveZone,
  startOn,
} from '../support/runs.ts';
import {
  at,
  cartWorth,
  orderOf,
  ordersOf,
  outcome,
  withHolidays,
  withSettings,
} from '../support/scenes.ts';

const [MON, TUE, WED, THU, FRI] = [4, 5, 6, 7, 8].map((day) => `2030-03-0${day}`);
const NEXT_TUE = '2030-03-12';

beforeEach(() => startOn(MON));

const daysOf = async ({ api, addressId }) =>
  (await ok(api.rpc('delivery_days', { shipping_address_id: addressId }))).map(
    ({ delivery_date }) => delivery_date,
  );
const quoteOf = ({ api, addressId }) =>
  ok(api.rpc('quote_checkout', { shipping_address_id: addressId }));
const setDetails = ({ api }, { addressId }, changes) =>
  api.rpc('save_address_delivery', { address_id: addressId, changes });

test('postcodes are read as people write them, and joined where they touch', async () => {
  const { id } = await newZone({ postcodes: '01000 – 01500;01501\n02600 to 02700, 09000,' });
  const zone = await ok(staff.api.from('delivery_zones_view').select().eq('id', id).single());
  expect(zone.postcodes).toBe('01000-01501, 02600-02700, 09000');
});

test('a zone that makes no sense is refused with the cause', async () => {
  const other = await newZone({ postcodes: '87000-87100' });
  const cases = [
    [{ postcodes: '8700' }, '"8700" is not a postcode'],
    [{ postcodes: '86500-86000' }, 'must start with its lower postcode'],
    [{ postcodes: '87090-87200' }, `${other.name} already has 87090-87100`],
    [{ name: other.name.toUpperCase() }, 'There is already a zone called'],
    [{ name: ' ' }, 'The name is required'],
    [{ weekdays: [] }, 'at least one delivery day'],
    [{ weekdays: [8] }, 'at least one delivery day'],
    [{ weekdays: [7] }, 'The shop is closed on all of those days'],
    [{ cut_off_time: '25:00' }, 'a time such as 15:00'],
    [{ delivery_fee_sen: -1 }, 'The delivery fee must be'],
    [{ free_from_sen: 100 }, 'Give the fee'],
    [{ minimum_order_sen: 99_999_999 }, 'cannot be above the largest'],
  ];
  for (const [fields, message] of cases) {
    const { error } = await saveZone({ name: unique('Zone '), weekdays: [1], ...fields });
    expect(error?.message).toContain(message);
  }
});

test('a buyer is offered only the zone’s days, and a pick-up every day', async () => {
  const customer = await customerIn(await newZone());
  expect((await daysOf(customer)).slice(0, 3)).toEqual([TUE, FRI, NEXT_TUE]);
  expect((await daysOf({ api: customer.api })).slice(0, 3)).toEqual([TUE, WED, THU]);

  expect((await askDelivery(customer, { delivery_date: WED })).error.message).toBe(
    'We do not deliver to that address on Wednesdays. The next day that we do is Friday 08/03/2030.',
  );
  await orderDelivery(customer, { delivery_date: WED, shipping_address_id: null });
  await withHolidays(FRI);
  expect((await daysOf(customer)).slice(0, 2)).toEqual([TUE, NEXT_TUE]);
});

test('the zone’s cut-off decides the day, and how long the order can be changed', async () => {
  const customer = await customerIn(await newZone({ cut_off_time: '11:00' }));
  const early = await orderDelivery(customer);
  await at(`${MON} 11:00`);
  const late = await orderDelivery(customer);
  expect(await orderOf(customer, early)).toMatchObject({
    processing_date: MON,
    delivery_date: TUE,
  });
  expect(await orderOf(customer, late)).toMatchObject({ processing_date: THU, delivery_date: FRI });
  expect(outcome(await changeOrder(customer, early, { note: 'Late' }))).toBe('409 past_cut_off');

  const evening = await customerIn(await newZone({ cut_off_time: '18:00' }));
  await at(`${MON} 17:59`);
  const number = await orderDelivery(evening, { delivery_date: TUE });
  await ok(changeOrder(evening, number, { note: 'In time' }));
});

test('a zone whose weekdays the shop no longer works is offered every working day', async () => {
  const customer = await customerIn(await newZone({ weekdays: [6] }));
  await withSettings({ working_weekdays: [1, 2, 3, 4, 5] });
  expect((await daysOf(customer)).slice(0, 2)).toEqual([TUE, WED]);
});

test('every way of ordering is priced for the day that the zone is offered', async () => {
  const customer = await customerIn(await newZone({ weekdays: [5] }));
  const product = await backend.newProduct(1000);
  await givePrices(customer, product, { price_sen: 800, starts_on: FRI });
  const items = [{ ...product, quantity: 1 }];
  const there = { shipping_address_id: customer.addressId };

  const cart_id = await customer.addToCart(...items);
  expect(await quoteOf(customer)).toMatchObject({ total_sen: 800, delivery_date: FRI });
  expect((await ok(customer.api.rpc('quote_checkout'))).total_sen).toBe(1000);
  await customer.order({ cart_id, ...there });
  await approve(await formOf(payCart(customer, await customer.addToCart(...items), there)));
  await ok(keyOrder(staff, customer, items, there));

  const buyer = await backend.newBuyer(customer, { order_limit_sen: 1 });
  const asked = { cart_id: await buyer.addToCart(...items), ...there };
  const id = await ok(buyer.api.rpc('request_approval', asked));
  const quote = await ok(customer.api.rpc('quote_order_request', { id }));
  const { delivery_date } = quote;
  await ok(customer.api.rpc('place_order', { cart_id: quote.cart_id, ...there, delivery_date }));

  expect((await ordersOf(customer)).map((one) => [one.total_sen, one.delivery_date])).toEqual(
    Array(4).fill([800, FRI]),
  );
  const search = { customer_id: customer.id, query: product.code, ...there };
  expect((await ok(staff.api.rpc('search_desk_items', search)))[0].price_sen).toBe(800);
});

test('the zone’s minimum and fee replace the shop’s, and a customer’s own minimum comes first', async () => {
  await withSettings({ minimum_order_quantity: 5 });
  const zone = await newZone({
    minimum_order_sen: 5000,
    delivery_fee_sen: 1500,
    free_from_sen: 20_000,
  });
  const feeFor = async (sen, there = zone, fields?) => {
    const customer = await customerIn(there, fields);
    return (await orderOf(customer, await orderDelivery(customer, {}, sen))).delivery_fee_sen;
  };
  expect([await feeFor(5000), await feeFor(19_999), await feeFor(20_000)]).toEqual([1500, 1500, 0]);
  expect(await feeFor(100, zone, { minimum_order_sen: 0 })).toBe(1500);
  expect(await feeFor(100, await newZone())).toBe(1000);
  expect(await feeFor(100, await newZone({ delivery_fee_sen: 0 }))).toBe(0);

  const customer = await customerIn(zone);
  const message =
    'The smallest order that we deliver to that address is RM50.00. Please add RM0.01 more.';
  expect((await askDelivery(customer, {}, 4999)).error.message).toBe(message);
  expect(await quoteOf(customer)).toMatchObject({ refusal: message, delivery_fee_sen: 1500 });
  const stranger = await backend.newCustomer();
  const theirs = { shipping_address_id: customer.addressId };
  expect(outcome(await stranger.api.rpc('quote_checkout', theirs))).toBe('404 address_not_found');
});

test('changing where an order goes meets that zone’s days, minimum and fee', async () => {
  const customer = await customerIn(
    await newZone({ minimum_order_sen: 5000, delivery_fee_sen: 700 }),
  );
  const there = { shipping_address_id: customer.addressId };
  const pickUp = { shipping_address_id: null, delivery_date: WED };
  const small = await orderDelivery(customer, pickUp, 1000);
  const large = await orderDelivery(customer, pickUp, 5000);

  const onFriday = { ...there, delivery_date: FRI };
  expect(outcome(await changeOrder(customer, small, onFriday))).toBe('409 under_minimum');
  expect(outcome(await changeOrder(customer, large, there))).toBe('409 invalid_delivery_date');
  const changed = await ok(changeOrder(customer, large, onFriday));
  expect(await orderOf(customer, changed)).toMatchObject({ total_sen: 5700, delivery_date: FRI });
  await ok(changeOrder(staff, changed, { delivery_date: WED }));
});

test('staff can choose another day, and are cautioned', async () => {
  const zone = await newZone();
  const customer = await customerIn(zone);
  const items = [await itemWorth(1000)];
  const order = { shipping_address_id: customer.addressId, delivery_date: WED };
  expect((await ok(quoteOrder(staff, customer, items, order))).cautions).toEqual([
    `The lorry does not go to ${zone.name} on Wednesdays.`,
  ]);
  const number = await ok(keyOrder(staff, customer, items, order));
  expect((await onBoard(WED, number)).run).toBe(zone.name);
});

test('a late release, a late card payment and a back order wait for the zone’s next day', async () => {
  await withSettings({ holds_orders: true });
  const zone = await newZone();
  const [over, payer, short] = [
    await customerIn(zone),
    await customerIn(zone),
    await customerIn(zone),
  ];
  const held = await orderDelivery(over, {}, 600_000);
  expect(await onBoard(TUE, held)).toBeUndefined();
  const there = { shipping_address_id: payer.addressId, delivery_date: TUE };
  const form = await formOf(payCart(payer, await cartWorth(payer, 1000), there));
  const cart_id = await cartWorth(short, 1000, 2);
  const first = await ok(
    short.api.rpc('place_order', { cart_id, shipping_address_id: short.addressId }),
  );

  await at(`${MON} 15:00`);
  await ok(staff.api.rpc('release_order', { order_number: held }));
  await approve(form);
  await ok(pack(staff, first, [1, { quantity: 1 }]));
  const back = await ok(staff.api.rpc('back_order_shortfall', { order_number: first }));
  const [paid] = await ordersOf(payer);
  for (const number of [held, paid.order_number, back])
    expect((await onBoard(FRI, number))?.run).toBe(zone.name);
});

test('only staff put an address in another zone, which holds until its postcode changes', async () => {
  const [own, other] = [await newZone(), await newZone({ weekdays: [3] })];
  const customer = await customerIn(own);
  const number = await orderDelivery(customer);
  const moved = { zone_id: other.id };
  expect(outcome(await setDetails(customer, customer, moved))).toBe('403 staff_only');
  expect(outcome(await setDetails(staff, customer, { zone_id: 0 }))).toBe('404 zone_not_found');

  await ok(setDetails(staff, customer, moved));
  expect((await daysOf(customer))[0]).toBe(WED);
  expect((await onBoard(TUE, number)).run).toBe(other.name);
  expect((await auditOf(customer)).at(-1).after).toMatchObject({ zone: other.name });

  const [address] = await addressesOf(customer);
  await ok(editAddress(customer, address, { postal_code: '59100' }));
  expect((await addressesOf(customer))[0]).toMatchObject({ zone_id: null, zone_name: null });
});

test('an address keeps its hours and instructions without a new review', async () => {
  const customer = await backend.newCustomer();
  const details = {
    receiving_hours: '7 to 10 am',
    delivery_instructions: 'Back lane',
    asks_temperature: true,
  };
  await ok(setDetails(customer, customer, details));
  expect((await addressesOf(customer))[0]).toMatchObject({ ...details, is_deliverable: true });
  expect(await onBoard(TUE, await orderDelivery(customer))).toMatchObject(details);

  const long = { delivery_instructions: 'x'.repeat(301) };
  expect(outcome(await setDetails(customer, customer, long))).toBe('400 too_long');
  expect(outcome(await setDetails(customer, customer, { asks_temperature: null }))).toBe(
    '400 invalid',
  );
});
