import { expect, test } from 'vitest';
import { auditOf, outboxOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, cartOf, cartWorth, change, orderOf, outcome } from '../support/scenes.ts';
import { newAccount, staffCartWorth } from '../support/trade.ts';

const overrule_reason = 'The owner is paying this afternoon';

test("staff order at the customer's price, in a cart apart from the customer's own", async () => {
  const customer = await backend.newCustomer({ price_tag: 'P_Agent' });
  const product = await backend.newProduct(1000);
  await change(
    'product_prices',
    { product_code: product.code, price_tag: 'P_Agent' },
    { price_sen: 700 },
  );
  await customer.addToCart({ ...product, quantity: 1 });
  const { cart_id } = await ok(
    staff.api.rpc('add_to_cart', {
      customer_id: customer.id,
      items: [{ ...product, quantity: 3 }],
    }),
  );

  const request = { cart_id, shipping_address_id: customer.addressId };
  const { body } = await staff.order(request);

  expect(await orderOf(customer, body.order_number)).toMatchObject({
    total_sen: 2100,
    placed_by_email: staff.email,
    is_placed_by_staff: true,
  });
  expect((await staff.order(request)).body).toEqual(body);
  expect(await cartOf(customer)).toEqual([expect.objectContaining({ quantity: 1 })]);
  expect((await outboxOf(customer)).map(({ recipient }) => recipient)).toEqual([customer.email]);
  expect(await auditOf(customer)).toEqual([
    expect.objectContaining({ action: 'order-placed', actor_email: staff.email }),
  ]);
});

test('staff keep a cart for each customer, and cannot send one to the address of another', async () => {
  const [first, second] = [await newAccount(), await backend.newCustomer()];
  const cart_id = await staffCartWorth(first, 100);
  await staffCartWorth(second, 200);

  const lines = await ok(staff.api.from('cart_items_view').select().eq('customer_id', first.id));
  expect(lines).toEqual([expect.objectContaining({ cart_id, cart_total_sen: 100 })]);
  expect(outcome(await staff.order({ cart_id, shipping_address_id: second.addressId }))).toBe(
    '409 address_required',
  );
});

async function pastDueCustomer() {
  await at('2027-03-01 10:00');
  const customer = await backend.newCustomer();
  await customer.orderWorth(100);
  await at('2027-03-15 10:00');
  return customer;
}

test.each([
  ['credit_limit', () => backend.newCustomer({ approved_credit_overdue_limit_sen: 999 })],
  ['cash_terms', () => backend.newCustomer({ term: 'P_Cash' })],
  ['past_due', pastDueCustomer],
])('only staff overrule %s, and only with a reason, which is audited', async (code, make) => {
  const customer = await make();
  const ownCart = await cartWorth(customer, 1000);
  const cart_id = await staffCartWorth(customer, 1000);

  expect(outcome(await customer.order({ cart_id: ownCart, overrule_reason }))).toBe(
    '403 staff_only',
  );
  expect(outcome(await staff.order({ cart_id }))).toBe(`409 ${code}`);
  expect(outcome(await staff.order({ cart_id, overrule_reason: ' ' }))).toBe('400 reason_required');
  const { body } = await staff.order({ cart_id, overrule_reason });

  const { invoice_number } = await orderOf(customer, body.order_number);
  expect((await auditOf(customer)).at(-1)).toMatchObject({
    action: 'refusal-overruled',
    actor_email: staff.email,
    after: { refusals: [code], reason: overrule_reason, invoice_number },
  });
  expect(outcome(await customer.order({ cart_id: ownCart }))).toBe(`409 ${code}`);
});

test('staff are told of every refusal that they overrule, and so is the audit trail', async () => {
  const customer = await pastDueCustomer();
  const cart_id = await staffCartWorth(customer, 600_000);
  const refusals = ['past_due', 'credit_limit'];

  const quote = await ok(staff.api.rpc('quote_checkout', { customer_id: customer.id }));
  await staff.order({ cart_id, overrule_reason });

  expect(quote).toMatchObject({ credit_refusal_code: 'past_due', credit_refusal_codes: refusals });
  expect((await auditOf(customer)).at(-1).after).toMatchObject({ refusals });
});

test("a cash customer's order falls due on its delivery day", async () => {
  const cart_id = await staffCartWorth(await newAccount({ term: 'P_Cash' }), 1000);

  const { body } = await staff.order({ cart_id, overrule_reason });

  const order = await orderOf(staff, body.order_number);
  expect(order.due_date).toBe(order.delivery_date);
});

test('no reason overrules the order cap, a changed total or an undone approval', async () => {
  const customer = await newAccount();
  const cart_id = await staffCartWorth(customer, 500_000);
  const order = async (more?) => outcome(await staff.order({ cart_id, overrule_reason, ...more }));

  expect(await order({ expected_total_sen: 1 })).toBe('409 total_changed');
  await staffCartWorth(customer, 500_001);
  expect(await order()).toBe('409 over_order_cap');
  await change('customers', { id: customer.id }, { status: 'rejected' });
  expect(await order()).toBe('403 not_approved');
});
