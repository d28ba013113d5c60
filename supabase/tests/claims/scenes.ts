import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { newChicken, orderItems, pack } from '../support/packing.ts';

export const complete = (number) =>
  ok(staff.api.rpc('move_orders', { orders: [number], status: 'completed' }));

/** Line 1 is 10 packets at RM5. Line 2 is 3 chickens, 5.555 kg at RM9.40. RM102.22 in all. */
export async function deliveredOrder() {
  const customer = await backend.newCustomer();
  const [packet, chicken] = [await backend.newProduct(500), await newChicken()];
  const [{ address_id }] = await backend.sql(
    'select address_id from public.shipping_addresses where customer_id = $1 and is_deliverable',
    [customer.id],
  );
  const items = [
    { ...packet, quantity: 10 },
    { ...chicken, quantity: 3 },
  ];
  const number = await orderItems(customer, items, { shipping_address_id: address_id });
  await ok(pack(staff, number, [2, { grams: 5555 }]));
  await complete(number);
  const claim = (lines, more = {}, user = customer) =>
    user.api.rpc('open_claim', { order_number: number, lines, ...more });
  return { customer, number, packet, chicken, address_id, claim };
}

export const packets = (quantity, more = {}) => ({
  line_number: 1,
  quantity,
  reason: 'Damaged',
  ...more,
});
export const chicken = (grams, more = {}) => ({
  line_number: 2,
  grams,
  reason: 'Spoiled',
  ...more,
});

export const approve = (id, lines?, reason?) =>
  staff.api.rpc('approve_claim', { id, lines, reason });

export const credit = (order_number, what) =>
  staff.api.rpc('issue_credit_note', { order_number, reason: 'Goodwill', ...what });

export const claimOf = (id, user = staff) =>
  ok(user.api.from('claims_view').select().eq('id', id).single());
