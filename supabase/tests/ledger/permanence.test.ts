import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, change, customerOwing, linesOf, orderOf, withSettings } from '../support/scenes.ts';

test('an old invoice reads the same after everything that it was made from changes', async () => {
  await at('2031-03-04 10:00');
  const customer = await backend.newCustomer({ business_name: 'Kafe Lama', tin_number: 'C1' });
  const item = await backend.newProduct(1250, { description: 'Old name' });
  const cart_id = await customer.addToCart({ ...item, quantity: 2 });
  const { order_number } = (
    await customer.order({ cart_id, shipping_address_id: customer.addressId })
  ).body;
  const read = async () => ({
    ...(await orderOf(customer, order_number)),
    lines: await linesOf(customer, order_number),
  });
  const before = await read();
  expect(before).toMatchObject({
    buyer: { name: 'Kafe Lama', tin_number: 'C1' },
    seller: { name: 'Bekal Demo Foods Sdn Bhd', bank_account_number: '0000 1234 5678' },
    ship_to: { person_in_charge: 'Aminah' },
    lines: [{ description: 'Old name', price_sen: 1250 }],
  });

  await change('product_prices', { product_code: item.code }, { price_sen: 9900 });
  await change(
    'products',
    { code: item.code },
    {
      code: `${item.code}-2`,
      description: 'New name',
      irbm_classification: '001',
      is_active: false,
    },
  );
  await change(
    'shipping_addresses',
    { address_id: customer.addressId },
    { address_line_1: '9 Jalan Baru', person_in_charge: 'Ravi', deleted_at: '2031-03-04' },
  );
  await change(
    'customers',
    { id: customer.id },
    { business_name: 'Kafe Baru', tin_number: 'C2', term: 'P_30Days', price_tag: 'P_Promo' },
  );
  await withSettings({ company_name: 'Renamed', address: 'Elsewhere', cut_off_time: '09:00' });
  await withSettings({ bank_account_number: '999' }, 'office_settings');

  expect(await read()).toEqual(before);
});

test('an invoice and its ledger entry outlive the login that ordered', async () => {
  const { customer, staff, orders } = await customerOwing(1000);
  await backend.sql('delete from auth.users where id = $1', [customer.id]);

  expect(await orderOf(staff, orders[0])).toMatchObject({
    due_sen: 1000,
    placed_by_email: customer.email,
  });
});

// The access table covers the API's roles. These triggers also hold against a faulty function.
test.each([
  ['orders', 'total_sen'],
  ['order_lines', 'quantity'],
  ['fulfilment_events', 'status'],
  ['ledger_entries', 'amount_sen'],
  ['allocations', 'amount_sen'],
  ['credit_note_lines', 'quantity'],
  ['audit_entries', 'action'],
])("not even the database's owner can update or delete %s", async (table, column) => {
  const { staff, orders } = await customerOwing(1000);
  await ok(staff.credit(orders[0], { lines: [{ line_number: 1, quantity: 1 }] }));
  const refusal = `Rows of ${table} never change.`;

  await expect(backend.sql(`update public.${table} set ${column} = ${column}`)).rejects.toThrow(
    refusal,
  );
  await expect(backend.sql(`delete from public.${table}`)).rejects.toThrow(refusal);
});
