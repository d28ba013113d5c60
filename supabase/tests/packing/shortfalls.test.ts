import { describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  changeOrder,
  invoiceLinesOf,
  invoicesOf,
  mailOf,
  newChicken,
  newStriploin,
  orderItems,
  pack,
} from '../support/packing.ts';
import {
  at,
  change,
  creditOf,
  ledgerOf,
  linesOf,
  orderOf,
  outcome,
  withSettings,
} from '../support/scenes.ts';

/** Ten packets at RM5 and two at RM8. */
async function plainOrder(invoice_at, more = {}) {
  const customer = await backend.newCustomer({ invoice_at });
  const puff = await backend.newProduct(500);
  const items = [
    { ...puff, quantity: 10 },
    { ...(await backend.newProduct(800)), quantity: 2 },
  ];
  return { customer, puff, number: await orderItems(customer, items, more) };
}
const amountsOf = async (user) => (await ledgerOf(user)).map(({ amount_sen }) => amount_sen);
const backOrder = (order_number, more = {}) =>
  staff.api.rpc('back_order_shortfall', { order_number, ...more });

describe.each(['checkout', 'packing'])('invoiced at %s', (invoiceAt) => {
  const isEarly = invoiceAt === 'checkout';

  test('a short line is not charged, and the buyer is told', async () => {
    const { customer, number } = await plainOrder(invoiceAt);

    await ok(pack(staff, number, [1, { quantity: 7, batch: ' L-77 ', expires_on: '2031-06-30' }]));

    expect(await amountsOf(customer)).toEqual(isEarly ? [6600, -1500] : [5100]);
    expect(await orderOf(customer, number)).toMatchObject({ due_sen: 5100 });
    expect(
      await ok(
        customer.api
          .from('order_lines_view')
          .select()
          .eq('order_number', number)
          .order('line_number'),
      ),
    ).toMatchObject([
      { quantity: 10, supplied_quantity: 7, credited_quantity: isEarly ? 3 : 0 },
      { quantity: 2, supplied_quantity: 2, credited_quantity: 0 },
    ]);
    expect(await mailOf(customer, 'order-packed')).toMatchObject([
      { total_sen: 5100, due_sen: 5100, changes: [{ short_quantity: 3, batch: 'L-77' }] },
    ]);
  });

  test('a dearer substitute costs no more than what it replaces, unless the office says so', async () => {
    const dear = await backend.newProduct(700);
    const owedWith = async (substitute) => {
      const { customer, number } = await plainOrder(invoiceAt);
      await ok(pack(staff, number, [1, { quantity: 6, substitute }]));
      return (await creditOf(customer)).outstanding_sen;
    };

    expect(await owedWith(dear)).toBe(6600);
    expect(await owedWith({ ...dear, quantity: 2 })).toBe(4600 + 1400);
    // Three for RM20 is RM6.66 each.
    expect(await owedWith({ ...dear, quantity: 3 })).toBe(4600 + 1998);
    expect(await owedWith({ ...dear, is_at_own_price: true })).toBe(4600 + 2800);
    expect(await owedWith({ ...(await newChicken()), quantity: 1, grams: 2400 })).toBe(4600 + 1999);
    const [entry] = await backend.sql(
      "select after from public.audit_entries where after ->> 'at_own_price' = $1",
      [dear.code],
    );
    expect(entry.after).toMatchObject({ substitutes: dear.code, total_sen: 7400 });
  });

  test('an order with nothing supplied ends cancelled, owing nothing', async () => {
    const { customer, number } = await plainOrder(invoiceAt);

    const reply = await ok(pack(staff, number, [1, { quantity: 0 }], [2, { quantity: 0 }]));

    expect(reply).toMatchObject({ is_cancelled: true });
    expect(await invoicesOf(customer)).toHaveLength(isEarly ? 1 : 0);
    expect(await orderOf(customer, number)).toMatchObject({ fulfilment_status: 'cancelled' });
    expect(await creditOf(customer)).toMatchObject({ available_sen: 500_000, estimates_sen: 0 });
    expect(await mailOf(customer, 'order-cancelled')).toMatchObject([
      { reason: 'Nothing could be supplied' },
    ]);
    expect(await orderOf(customer, await ok(backOrder(number)))).toMatchObject({ total_sen: 6600 });
  });
});

test('an order that is packed as it was invoiced adds no document and no mail', async () => {
  const { customer, number } = await plainOrder('checkout');

  const { invoice_number } = await ok(pack(staff, number));

  expect(await invoicesOf(customer)).toMatchObject([{ invoice_number }]);
  expect(await amountsOf(customer)).toEqual([6600]);
  expect(await mailOf(customer, 'order-packed')).toEqual([]);
});

test('what was credited before packing is not credited again', async () => {
  const { customer, number } = await plainOrder('checkout');
  const lines = [{ line_number: 1, quantity: 4 }];
  await ok(staff.api.rpc('issue_credit_note', { order_number: number, lines, reason: 'Phoned' }));

  expect(outcome(await pack(staff, number, [1, { quantity: 7 }]))).toBe('400 invalid_quantity');
  await ok(pack(staff, number, [1, { quantity: 5 }]));

  expect(await amountsOf(customer)).toEqual([6600, -2000, -500]);
});

test('a substitute is on the invoice beside the line that it replaces', async () => {
  const { customer, number } = await plainOrder('packing');
  const substitute = await backend.newProduct(450);

  await ok(pack(staff, number, [1, { quantity: 0, substitute }]));

  expect(await invoiceLinesOf(customer, number)).toMatchObject([
    { line_number: 2, quantity: 2 },
    { line_number: 3, code: substitute.code, quantity: 10, line_total_sen: 4500, replaces_line: 1 },
  ]);
});

test('a dear loose substitute may weigh as much as the pieces that it replaces', async () => {
  const customer = await backend.newCustomer({ invoice_at: 'packing' });
  const number = await orderItems(customer, [{ ...(await newChicken()), quantity: 10 }]);
  const substitute = { ...(await newStriploin()), grams: 18000 };

  await ok(pack(staff, number, [1, { quantity: 0, substitute }]));

  expect(await invoiceLinesOf(customer, number)).toMatchObject([
    { grams: 18000, price_per_kg_sen: 940, line_total_sen: 16920 },
  ]);
});

test('a substitute needs a shortage, a price and a buyer who has not refused it', async () => {
  const { customer, puff, number } = await plainOrder('packing', { allows_substitutes: false });
  const substitute = await backend.newProduct(450);
  const short = [1, { quantity: 0, substitute }];
  const again = (more) => orderItems(customer, [{ ...puff, quantity: 1 }], more);

  expect(outcome(await pack(staff, number, short))).toBe('409 no_substitutes');
  expect(outcome(await pack(staff, await again(), short))).toBe('409 no_substitutes');
  const welcome = await again({ allows_substitutes: true });
  expect(outcome(await pack(staff, welcome, [1, { substitute }]))).toBe('400 not_short');
  const unknown = { quantity: 0, substitute: { code: 'NONE', uom: 'PKT' } };
  expect(outcome(await pack(staff, welcome, [1, unknown]))).toBe('404 not_sold');
  await ok(pack(staff, welcome, short));
});

test('a shortfall becomes one new order for the next working day, at its first prices', async () => {
  await withSettings({ minimum_order_quantity: 20 });
  await at('2031-03-06 09:00');
  const customer = await backend.newCustomer();
  const [chicken, beef] = [await newChicken(), await newStriploin()];
  const items = [
    { ...chicken, quantity: 3 },
    { ...beef, grams: 4000 },
    { ...(await newStriploin()), grams: 4000 },
  ];
  const number = await orderItems(customer, items, { shipping_address_id: customer.addressId });
  expect(outcome(await backOrder(number))).toBe('409 no_shortfall');
  expect((await pack(staff, number, [4, { quantity: 0 }])).error.message).toMatch(/delivery fee/);
  await ok(
    pack(
      staff,
      number,
      [1, { quantity: 1, grams: 1900 }],
      [2, { grams: 1500 }],
      [3, { grams: 3900 }],
    ),
  );
  await change('product_prices', { product_code: chicken.code }, { price_sen: 1200 });

  const next = await ok(backOrder(number));

  // The first went on a Saturday.
  expect(await orderOf(customer, next)).toMatchObject({
    delivery_date: '2031-03-10',
    back_order_of: number,
    delivery_fee_sen: 0,
    total_sen: 3384 + 15_625,
  });
  expect(await linesOf(customer, next)).toMatchObject([
    { code: chicken.code, quantity: 2, grams: 3600 },
    { code: beef.code, quantity: 1, grams: 2500 },
  ]);
  expect(await orderOf(customer, number)).toMatchObject({ delivery_fee_sen: 1000 });
  expect(outcome(await backOrder(number))).toBe('409 no_shortfall');

  const changed = await ok(changeOrder(staff, next, { note: 'Early' }));
  expect(outcome(await backOrder(number))).toBe('409 no_shortfall');
  await ok(staff.api.rpc('cancel_order', { order_number: changed, reason: 'Wrong day' }));
  expect(await linesOf(customer, await ok(backOrder(number)))).toHaveLength(2);
});
