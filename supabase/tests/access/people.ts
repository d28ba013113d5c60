// Part of the access table in table.ts: staff, a customer's logins, and approvals.
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import {
  BOOK_READERS,
  either,
  EVERYONE,
  LOGINS,
  MANAGER,
  OFFICE,
  OWNER,
  SALES,
} from './callers.ts';

const byCustomer = (s) => ({ customer_id: s.customer.id });
const buyersCart = async (s) => ({
  cart_id: await s.buyer.addToCart({ ...s.product, quantity: 1 }),
});
const byRequest = (s) => ({ id: s.request });
const packer = () => ({ name: unique('Ali '), roles: ['warehouse'] });
const phoneLogin = async (s) => ({
  user_id: await ok(s.staff.api.rpc('add_phone_staff', packer())),
});

export const newRequest = async (s) => ok(s.buyer.api.rpc('request_approval', await buyersCart(s)));
export const staffInvitation = () => ({
  email: `${unique('new-')}@test.example`,
  roles: ['sales'],
});

const REQUEST = { row: byCustomer, read: either(LOGINS, OFFICE) };

export const RELATIONS = {
  order_requests: REQUEST,
  order_requests_view: REQUEST,
  staff_invitations_view: { row: () => ({}), read: OWNER },
  staff_view: { row: (s) => ({ id: s.staff.id }), read: OWNER },
};

export const FUNCTIONS = {
  add_phone_staff: { args: packer, call: OWNER },
  change_login: {
    args: (s) => ({
      user_id: s.buyer.id,
      changes: { outlet_ids: [s.customer.addressId], order_limit_sen: 100 },
    }),
    call: either(MANAGER, SALES),
  },
  change_staff: {
    args: async () => ({
      user_id: (await backend.newStaff('driver')).id,
      changes: { roles: ['sales'], agent: null },
    }),
    call: OWNER,
  },
  decline_order_request: { args: (s) => ({ ...byRequest(s), reason: 'Too much' }), call: LOGINS },
  invite_staff: { args: staffInvitation, call: OWNER },
  list_logins: { args: byCustomer, call: BOOK_READERS, tells: (rows) => rows.length > 0 },
  make_sign_in_code: { args: phoneLogin, call: OWNER },
  quote_order_request: { args: byRequest, call: MANAGER },
  redeem_sign_in_code: {
    args: async (s) => ({
      token: await ok(s.staff.api.rpc('make_sign_in_code', await phoneLogin(s))),
    }),
    call: EVERYONE,
  },
  request_approval: { args: buyersCart, call: ['buyer'] },
  return_request_to_cart: { args: byRequest, call: LOGINS },
};
