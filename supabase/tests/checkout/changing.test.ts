import { describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  changeOrder,
  mailOf,
  newStriploin,
  orderItems,
  pack,
  paidByCard,
} from '../support/packing.ts';
import { alertsOn, approve, formOf, payInvoices } from '../support/payments.ts';
import {
  at,
  bookkeeperFor,
  cartOf,
  cartWorth,
  change,
  creditOf,
  ledgerOf,
  linesOf,
  orderOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

/** Ten packets at RM5. */
async function placed(fields = {}, more = {}) {
  const customer = await backend.newCustomer(fields);
  const puff = await backend.newProduct(500);
  const packets = (quantity) => ({ items: [{ ...puff, quantity }] });
  return { customer, puff, packets, number: await orderItems(customer, packets(10).items, more) };
}

describe.each(['checkout', 'packing'])('invoiced at %s', (invoice_at) => {
  test('lines, day, address, reference and note change in one step, and the cart is untouched', async () => {
    await at('2031-03-04 09:00');
    const { customer, puff, number } = await placed({ invoice_at }, { po_reference: 'PO-1' });
    const pau = await backend.newProduct(800);
    await cartWorth(customer, 123);
    const cart = await cartOf(customer);
    await change('product_prices', { product_code: puff.code }, { price_sen: 600 });
    const details = {
      delivery_date: '2031-03-12',
      shipping_address_id: customer.addressId,
      po_reference: 'PO-2',
      note: 'Side door',
    };
    const items = [
      { ...puff, quantity: 12 },
      { ...pau, quantity: 1 },
    ];

    const next = await ok(
      changeOrder(customer, number, { ...details, items }, { expected_total_sen: 6800 }),
    );

    expect(await ordersOf(customer)).toMatchObject([
      { fulfilment_status: 'cancelled', due_sen: 0 },
      { ...details, order_number: next, replaces_order_number: number, total_sen: 6800 },
    ]);
    expect(await creditOf(customer)).toMatchObject({ available_sen: 500_000 - 6800 });
    expect(await cartOf(customer)).toEqual(cart);
    expect(await mailOf(customer, 'order-cancelled')).toEqual([]);
    expect(await mailOf(customer, 'order-confirmation')).toHaveLength(2);
    expect(outcome(await changeOrder(customer, number, { note: 'x' }))).toBe('409 order_changed');
    expect(outcome(await pack(staff, number))).toBe('409 order_changed');
  });

  test('a blocked account may lower an order, and a refused rise leaves it standing', async () => {
    await at('2031-01-06 09:00');
    const customer = await backend.newCustomer();
    await customer.orderWorth(100);
    await change('customers', { id: customer.id }, { invoice_at });
    await backend.setClock('2031-01-13 09:00');
    const puff = await backend.newProduct(500);
    const packets = (quantity) => ({ items: [{ ...puff, quantity }] });
    const number = await orderItems(customer, packets(10).items, { delivery_date: '2031-01-20' });
    await backend.setClock('2031-01-14 09:00');
    const before = [await ordersOf(customer), await ledgerOf(customer)];

    expect(outcome(await changeOrder(customer, number, packets(11)))).toBe('409 past_due');
    expect([await ordersOf(customer), await ledgerOf(customer)]).toEqual(before);
    const lower = await ok(changeOrder(customer, number, packets(9)));
    const reason = { overrule_reason: 'Cheque on its way' };
    expect(outcome(await changeOrder(customer, lower, packets(12), reason))).toBe('403 staff_only');
    const higher = await ok(changeOrder(staff, lower, packets(12), reason));
    await change('customers', { id: customer.id }, { is_on_hold: true });
    expect(outcome(await changeOrder(staff, higher, packets(13), reason))).toBe('409 on_hold');
    await ok(changeOrder(customer, higher, packets(1)));
  });

  test('only the rise counts against the limit', async () => {
    const limit = { approved_credit_overdue_limit_sen: 6000 };
    const { customer, packets, number } = await placed({ invoice_at, ...limit });

    expect(outcome(await changeOrder(customer, number, packets(13)))).toBe('409 credit_limit');
    await ok(changeOrder(customer, number, packets(12)));
  });

  test('spare credit stops neither a change nor a cancellation', async () => {
    const customer = await backend.newCustomer({ invoice_at });
    await ok((await bookkeeperFor(customer)).receive(8000));
    const number = await customer.orderWorth(5000);

    const order_number = await ok(changeOrder(customer, number, { note: 'Side door' }));
    expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 3000 });
    await ok(customer.api.rpc('withdraw_order', { order_number }));

    expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 8000 });
  });

  test('what a card paid follows the order, ahead of older debts', async () => {
    const customer = await backend.newCustomer();
    const older = await customer.orderWorth(9000);
    await change('customers', { id: customer.id }, { invoice_at, term: 'P_Cash' });
    const puff = await backend.newProduct(500);
    const packets = (quantity) => ({ items: [{ ...puff, quantity }] });
    const order_number = await paidByCard(customer, packets(10).items);

    expect(outcome(await customer.api.rpc('withdraw_order', { order_number }))).toBe(
      '409 already_paid',
    );
    expect(outcome(await changeOrder(customer, order_number, packets(11)))).toBe('409 cash_terms');
    const next = await ok(changeOrder(customer, order_number, packets(8)));
    await ok(pack(staff, next));

    expect(await orderOf(customer, next)).toMatchObject({ payment_status: 'paid' });
    expect(await orderOf(customer, older)).toMatchObject({ due_sen: 8000 });
  });
});

test('a buyer has until the cut-off, and staff until the order is packed', async () => {
  await at('2031-03-04 14:59');
  const { customer, packets, number } = await placed();
  await backend.setClock('2031-03-05 08:00');

  expect(outcome(await changeOrder(customer, number, packets(2)))).toBe('409 past_cut_off');
  const next = await ok(changeOrder(staff, number, packets(2)));

  expect(await orderOf(customer, next)).toMatchObject({
    processing_date: '2031-03-04',
    delivery_date: '2031-03-06',
  });
  await ok(pack(staff, next));
  expect(outcome(await changeOrder(staff, next, packets(3)))).toBe('409 already_packed');
});

test('a change is quoted without being made, and one that changes nothing does nothing', async () => {
  const { customer, puff, packets, number } = await placed();
  const changes = { items: [...packets(1).items, { ...(await newStriploin()), grams: 2500 }] };

  expect(
    await ok(customer.api.rpc('quote_order_change', { order_number: number, changes })),
  ).toMatchObject({ total_sen: 16_125, increase_sen: 11_125, has_weighed_lines: true });
  expect(await ok(changeOrder(customer, number, { ...packets(10), note: ' ' }))).toBe(number);
  expect(await ordersOf(customer)).toHaveLength(1);

  const next = await ok(changeOrder(customer, number, changes));
  expect(await orderOf(customer, next)).toMatchObject({ invoice_number: null });
  expect(await linesOf(customer, next)).toMatchObject([{ code: puff.code }, { grams: 2500 }]);
});

test('bad changes are refused by name', async () => {
  const { customer, puff, packets, number } = await placed();
  const beef = await newStriploin();
  const stranger = await backend.newCustomer();
  await change('products', { code: puff.code }, { is_out_of_stock: true });

  for (const [changes, expected] of [
    [{ items: [] }, '400 no_items'],
    [packets(0), '400 invalid_quantity'],
    [packets(1.5), '400 invalid_quantity'],
    [packets(11), '409 out_of_stock'],
    [{ items: [...packets(1).items, ...packets(1).items] }, '400 invalid_items'],
    [{ items: [{ code: 'NONE', uom: 'PKT', quantity: 1 }] }, '404 not_sold'],
    [{ items: [{ ...beef, quantity: 2 }] }, '400 invalid_weight'],
    [{ items: [{ ...beef, grams: 200_000 }] }, '409 over_order_cap'],
    [{ delivery_date: '2020-01-01' }, '409 invalid_delivery_date'],
    [{ shipping_address_id: stranger.addressId }, '409 address_required'],
    [{ po_reference: 'P'.repeat(51) }, '400 too_long'],
    [{ total_sen: 1 }, '400 invalid'],
  ]) {
    expect.soft(outcome(await changeOrder(customer, number, changes))).toBe(expected);
  }
  expect(outcome(await changeOrder(stranger, number, packets(9)))).toBe('404 order_not_found');
  expect(outcome(await changeOrder(customer, number, packets(9), { expected_total_sen: 1 }))).toBe(
    '409 total_changed',
  );
  await ok(changeOrder(customer, number, packets(9)));
});

test('a payment that was under way for the old invoice pays the new one', async () => {
  const { customer, packets, number } = await placed();
  const form = await formOf(payInvoices(customer, [number]));
  const next = await ok(changeOrder(customer, number, packets(12)));

  await approve(form);

  expect(await orderOf(customer, next)).toMatchObject({ due_sen: 1000 });
  expect(await alertsOn(form)).toEqual([]);
});
