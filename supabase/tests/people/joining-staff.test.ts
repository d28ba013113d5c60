import { beforeEach, expect, test } from 'vitest';
import { firstOwnerPath } from '../../local/own-shop.ts';
import { profileOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { at, outcome } from '../support/scenes.ts';
import { withoutStaff } from '../support/staff.ts';

beforeEach(dropWaitingMail);

const accept = ({ api }, token) => api.rpc('accept_invitation', { token });
const invite = ({ api }, { email }, roles) => api.rpc('invite_staff', { email, roles });

test('an invitation by mail gives its roles to that address alone, once', async () => {
  const [user, stranger] = [await backend.newApplicant(), await backend.newApplicant()];
  const earlier = await ok(invite(staff, user, ['owner']));
  await ok(invite(staff, user, ['warehouse', 'sales']));
  const letter = (await lettersTo(user, /^Join the staff/)).find((text) =>
    text.includes('as sales and warehouse'),
  );
  const [, token] = /invite\/(\w+)/.exec(letter);

  expect(outcome(await accept(user, earlier))).toBe('410 invitation_withdrawn');
  expect(outcome(await accept(stranger, token))).toBe('403 wrong_email');
  await ok(accept(user, token));

  expect((await profileOf(user)).roles).toEqual(['sales', 'warehouse']);
  await ok(staff.api.rpc('remove_staff_access', { user_id: user.id }));
  expect(outcome(await accept(user, token))).toBe('410 invitation_used');
  expect(outcome(await invite(staff, await backend.newCustomer(), ['sales']))).toBe(
    '409 customer_login',
  );
});

test("an owner's invitations end with their being an owner", async () => {
  const [leaver, accomplice] = [await backend.newStaff(), await backend.newApplicant()];
  const token = await ok(invite(leaver, accomplice, ['owner']));

  await ok(staff.api.rpc('change_staff', { user_id: leaver.id, changes: { roles: ['sales'] } }));

  expect(outcome(await accept(accomplice, token))).toBe('410 invitation_withdrawn');
});

test('only the latest link makes a first owner, and only while there is none', async () => {
  const newToken = async () => (await firstOwnerPath(backend.database))?.replace('/invite/', '');
  expect(await newToken()).toBeUndefined();
  await withoutStaff();
  const [one, two] = [await backend.newApplicant(), await backend.newApplicant()];
  const [stale, token] = [await newToken(), await newToken()];

  expect(outcome(await accept(one, stale))).toBe('410 invitation_withdrawn');
  await ok(accept(one, token));
  expect((await profileOf(one)).roles).toEqual(['owner']);
  expect(outcome(await accept(two, token))).toBe('410 invitation_used');

  await withoutStaff();
  const unused = await newToken();
  await backend.newStaff();
  expect(outcome(await accept(two, unused))).toBe('410 invitation_withdrawn');
});

const addPacker = (name = unique('Ali '), roles = ['warehouse']) =>
  staff.api.rpc('add_phone_staff', { name, roles });
const codeFor = (user_id) => staff.api.rpc('make_sign_in_code', { user_id });
const redeem = (token) => backend.visitor().rpc('redeem_sign_in_code', { token });

async function phoneOf(id) {
  const api = backend.visitor();
  await ok(api.auth.signInWithPassword(await ok(redeem(await ok(codeFor(id))))));
  return { id, api };
}

test('a code signs one phone in, once and for a quarter of an hour, and a new phone logs the old one out', async () => {
  const id = await ok(addPacker('阿明'));
  await at('2027-03-01 09:00');
  const late = await ok(codeFor(id));
  await at('2027-03-01 09:15');
  expect(outcome(await redeem(late))).toBe('410 code_spent');
  const [replaced, token] = [await ok(codeFor(id)), await ok(codeFor(id))];
  await ok(redeem(token));
  expect([outcome(await redeem(token)), outcome(await redeem(replaced))]).toEqual(
    Array(2).fill('410 code_spent'),
  );

  const lost = await phoneOf(id);
  expect(await profileOf(lost)).toMatchObject({
    first_name: '阿明',
    roles: ['warehouse'],
    needs_password: false,
  });
  const phone = await phoneOf(id);

  expect(outcome(await lost.api.rpc('get_worksheet'))).toBe('401 unauthenticated');
  expect(await ok(phone.api.rpc('get_worksheet'))).toHaveProperty('orders');
  expect(await backend.sql("select from mail_outbox where recipient like '%.invalid'")).toEqual([]);
  await ok(staff.api.rpc('remove_staff_access', { user_id: id }));
  expect(await ok(phone.api.rpc('get_worksheet'))).toBeNull();
  expect(await backend.sql('select from auth.users where id = $1', [id])).toEqual([]);
});

test('a code opens no office role and nobody who has a password', async () => {
  const name = unique('Muthu ');
  const { email } = await profileOf(await phoneOf(await ok(addPacker(name))));

  expect(outcome(await addPacker(name.toUpperCase()))).toBe('409 name_taken');
  expect(outcome(await addPacker(undefined, ['accounts']))).toBe('400 invalid_role');
  expect(outcome(await staff.api.rpc('grant_staff_access', { email }))).toBe('400 invalid_role');
  expect(outcome(await codeFor((await backend.newStaff('warehouse')).id))).toBe(
    '404 not_phone_login',
  );
});
