import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { newAccount } from '../support/trade.ts';

beforeEach(dropWaitingMail);

const inviteAll = (customers, by = staff) =>
  ok(by.api.rpc('invite_customers', { customer_ids: customers.map(({ id }) => id) }));
const progressOf = async ({ id }) =>
  (await ok(staff.api.from('customer_invitations_view').select().eq('id', id).single())).progress;
const newAddress = () => `${unique('kafe-')}@test.example`;

test('each customer is invited or skipped with a reason, and is followed until it joins', async () => {
  const user = await backend.newApplicant();
  const ready = await newAccount({ email: user.email });
  const [silent, joined] = [await newAccount(), await backend.newCustomer()];
  const staffs = await newAccount({ email: staff.email });
  expect([await progressOf(ready), await progressOf(silent)]).toEqual(['ready', 'no-email']);

  const { invited, skipped } = await inviteAll([ready, ready, silent, joined, staffs]);
  expect(invited).toBe(1);
  expect(Object.fromEntries(skipped.map((one) => [one.customer_id, one.reason]))).toEqual({
    [silent.id]: 'It has no email address.',
    [joined.id]: 'It already has a login.',
    [staffs.id]: expect.stringContaining('the login of staff'),
  });
  expect(await progressOf(ready)).toBe('invited');

  const twin = await newAccount({ email: user.email });
  expect((await inviteAll([ready])).skipped[0].reason).toMatch(/still open/);
  expect((await inviteAll([twin])).skipped[0].reason).toMatch(/another customer/);

  const letters = await lettersTo(user, /^Order from/);
  expect(letters).toHaveLength(1);
  await ok(user.api.rpc('accept_invitation', { token: /invite\/(\w+)/.exec(letters[0])[1] }));
  expect(await progressOf(ready)).toBe('joined');
});

test('an invitation that ran out can be sent again', async () => {
  const customer = await newAccount({ email: newAddress() });
  await inviteAll([customer]);
  await backend.sql(
    "update public.invitations set expires_at = '2020-01-01' where customer_id = $1",
    [customer.id],
  );
  expect(await progressOf(customer)).toBe('expired');
  expect(await inviteAll([customer])).toEqual({ invited: 1, skipped: [] });
});

test("a salesperson invites their own customers, and learns nothing of another's", async () => {
  const agent = unique('A');
  await backend.insert('public.agents', { code: agent, description: 'Aina' });
  const own = await newAccount({ email: newAddress(), agent });
  const other = await newAccount({ email: newAddress() });

  expect(await inviteAll([own, other], await backend.newStaff('sales', { agent }))).toMatchObject({
    invited: 1,
    skipped: [{ customer_id: other.id, business_name: null }],
  });
  expect(await progressOf(other)).toBe('ready');
});
