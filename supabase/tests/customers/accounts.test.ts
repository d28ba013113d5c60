import { expect, test } from 'vitest';
import { auditOf, outboxOf, staff } from '../support/accounts.ts';
import { outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { cartWorth, outcome } from '../support/scenes.ts';
import { accountOf, NEW_CUSTOMER, newAccount, staffCartWorth } from '../support/trade.ts';

const create = (fields) =>
  staff.api.rpc('create_customer', { customer: { ...NEW_CUSTOMER, ...fields } });
const hold = (customer, is_on_hold, reason?) =>
  staff.api.rpc('set_customer_hold', { customer_id: customer.id, is_on_hold, reason });

test('staff create an approved customer with no login, and its code joins the lookup', async () => {
  const customer = await newAccount({ phone_number: ' +60123456789 ' });

  expect(await accountOf(customer)).toMatchObject({
    status: 'approved',
    phone_number: '+60123456789',
    login_count: 0,
    balance_sen: 0,
    available_sen: 100_000,
  });
  expect(await ok(staff.api.from('customer_master').select().eq('code', customer.code))).toEqual([
    { code: customer.code, company_name: customer.name },
  ]);
  expect((await auditOf(customer)).map(({ action }) => action)).toEqual(['customer-created']);
});

test('a new customer needs a name and known terms, and cannot repeat another', async () => {
  const { code, name } = await newAccount();
  const business_name = unique('Kafe ');

  expect(outcome(await create({ business_name: ' ' }))).toBe('400 incomplete');
  expect(outcome(await create({ business_name, term: 'P_Never' }))).toBe('400 incomplete');
  expect(outcome(await create({ business_name, tin_number: 'C'.repeat(15) }))).toBe('400 too_long');
  expect(outcome(await create({ business_name: name.toUpperCase() }))).toBe('409 name_taken');
  expect(outcome(await create({ business_name, customer_code: code.toLowerCase() }))).toBe(
    '409 code_taken',
  );
});

test('changing details keeps the others, audits the difference and leaves invoices alone', async () => {
  const customer = await backend.newCustomer({ business_name: 'Kafe Lama', tin_number: 'C1' });
  const order_number = await customer.orderWorth(2500);
  const details = { business_name: 'Kafe Baru', status: 'rejected' };

  await ok(staff.api.rpc('change_customer_details', { customer_id: customer.id, details }));

  expect(await accountOf(customer)).toMatchObject({
    business_name: 'Kafe Baru',
    tin_number: 'C1',
    status: 'approved',
    balance_sen: 2500,
    available_sen: 497_500,
  });
  expect((await auditOf(customer)).at(-1)).toMatchObject({
    before: { business_name: 'Kafe Lama' },
    after: { business_name: 'Kafe Baru' },
  });
  const order = await ok(staff.api.from('orders').select().match({ order_number }).single());
  expect(order.buyer.name).toBe('Kafe Lama');
});

test('a hold stops every way of ordering, but not paying, until it is lifted', async () => {
  const customer = await backend.newCustomer();
  const orders = [await customer.orderWorth(1000)];
  const cart_id = await cartWorth(customer, 500);
  const staffCart = await staffCartWorth(customer, 500);

  expect(outcome(await hold(customer, true))).toBe('400 reason_required');
  await ok(hold(customer, true, 'Cheque bounced'));

  expect(outcome(await customer.order({ cart_id }))).toBe('409 on_hold');
  expect(outcome(await customer.api.rpc('start_cart_payment', { cart_id }))).toBe('409 on_hold');
  expect(outcome(await staff.order({ cart_id: staffCart, overrule_reason: 'Boss' }))).toBe(
    '409 on_hold',
  );
  expect((await ok(customer.api.rpc('quote_checkout'))).refusal).toContain('on hold');
  expect(outcome(await customer.api.rpc('start_invoice_payment', { orders }))).toBe('200');
  expect(JSON.stringify(await ok(customer.api.from('customers').select()))).not.toContain('Cheque');

  await ok(hold(customer, false));
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
});

test('an address that staff save is deliverable at once, and asks nobody to review it', async () => {
  const customer = await newAccount();
  const address_id = await ok(
    staff.api.rpc('save_address', { customer_id: customer.id, address: outlet() }),
  );
  const address = { ...outlet(), address_line_1: '9 Jalan Baru' };
  await ok(staff.api.rpc('save_address', { customer_id: customer.id, address_id, address }));

  expect(await ok(staff.api.from('shipping_addresses').select().match({ address_id }))).toEqual([
    expect.objectContaining({ address_line_1: '9 Jalan Baru', is_deliverable: true }),
  ]);
  expect(await outboxOf(customer)).toEqual([]);
});
