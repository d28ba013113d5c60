// Part of the access table in table.ts: claims.
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartWorth, withSettings } from '../support/scenes.ts';
import { ACCOUNTS, either, LOGINS, MANAGER, OFFICE, ORDER_READERS, SEE_ORDERS } from './callers.ts';

const lines = [{ line_number: 1, quantity: 1, reason: 'Damaged' }];
const claimsOn = () => withSettings({ claim_days: 7 });
const asOwner = (s, name, args) => ok(s.callers.owner.rpc(name, args));

async function newClaim(s) {
  const id = await asOwner(s, 'open_claim', { order_number: s.claimedOrder, lines });
  // As if the customer had made it, without its daily limit.
  await backend.sql(
    "update public.claims set origin = 'buyer', created_at = created_at - interval '2 days' where id = $1",
    [id],
  );
  return { id };
}

/** Call it while the customer's cart is empty. */
export async function claimedOrderOf(staff, customer) {
  const { body } = await customer.order({ cart_id: await cartWorth(customer, 1, 999) });
  const { order_number } = body;
  await ok(staff.api.rpc('move_orders', { orders: [order_number], status: 'completed' }));
  await ok(staff.api.rpc('open_claim', { order_number, lines }));
  return order_number;
}

const ofOrder = (s) => ({ order_number: s.claimedOrder });

export const RELATIONS = {
  claims: { row: ofOrder, read: ORDER_READERS },
  claims_view: { row: ofOrder, read: ORDER_READERS },
  claim_lines: { row: ofOrder, read: ORDER_READERS },
  claim_lines_view: { row: ofOrder, read: ORDER_READERS },
  claim_windows_view: { row: ofOrder, read: ORDER_READERS },
  claimable_lines_view: { row: ofOrder, read: ORDER_READERS },
};

export const FUNCTIONS = {
  approve_claim: { args: async (s) => ({ ...(await newClaim(s)), lines }), call: ACCOUNTS },
  decline_claim: {
    args: async (s) => ({ ...(await newClaim(s)), reason: 'Access test' }),
    call: ACCOUNTS,
  },
  open_claim: {
    async args(s) {
      await claimsOn();
      return { ...ofOrder(s), lines };
    },
    call: either(LOGINS, OFFICE),
  },
  settle_claim_goods: {
    async args(s) {
      const { id } = await newClaim(s);
      await asOwner(s, 'approve_claim', { id, lines: [{ ...lines[0], goods: 'collect' }] });
      return { id, goods: 'collected' };
    },
    call: SEE_ORDERS,
  },
  withdraw_claim: { args: newClaim, call: LOGINS },
};

export const BUCKETS = {
  'claim-photos': {
    async folder(s) {
      await claimsOn();
      return s.customer.id;
    },
    read: either(MANAGER, SEE_ORDERS),
    list: either(MANAGER, SEE_ORDERS),
    insert: LOGINS,
  },
};
