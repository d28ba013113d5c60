// What the mail about a login or an account tells each reader.
import { beforeEach, expect, test } from 'vitest';
import { addressesOf, applicantWhoIs, editAddress, outboxOf, staff } from '../support/accounts.ts';
import { decide, REASON } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, PASSWORD, unique } from '../support/harness.ts';
import { dropWaitingMail, mailServer, notifyThrough } from '../support/mail.ts';
import { invite, invitedTo, newAccount } from '../support/trade.ts';

beforeEach(dropWaitingMail);

/** The text of what is waiting, by recipient. */
async function deliver() {
  const { port, received } = await mailServer();
  await notifyThrough(port);
  return Object.fromEntries(
    received.map(({ recipients, subject, text }) => [recipients[0], `${subject}\n${text}`]),
  );
}

async function tablesHolding(text) {
  const tables = await backend.sql(
    "select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'private')",
  );
  const found = await backend.sql(
    tables
      .map(({ name }) => `select '${name}' as name from ${name} t where t::text like $1`)
      .join(' union '),
    [`%${text}%`],
  );
  return found.map(({ name }) => name);
}

test("an invitation's token is in nothing that the API shows, and nowhere once it is sent", async () => {
  const customer = await newAccount();
  const email = `${unique('chef-')}@test.example`;
  const token = await invite(customer.id, email);
  const { port } = await mailServer({
    onData: (stream, _, done) =>
      stream
        .resume()
        .on('end', () =>
          done(Object.assign(new Error(`Held: /invite/${token}`), { responseCode: 451 })),
        ),
  });

  await notifyThrough(port);
  expect(await outboxOf(customer)).toMatchObject([{ last_error: expect.stringContaining('Held') }]);
  expect(await tablesHolding(token)).toEqual(['private.mail_tokens']);

  await backend.sql('update mail_outbox set next_attempt_at = now() where recipient = $1', [email]);
  expect((await deliver())[email]).toContain(`${backend.url}/invite/${token}`);
  expect(await tablesHolding(token)).toEqual([]);
});

test('a changed password is told to its login alone, with a way to reset it', async () => {
  const user = await backend.newCustomer();
  await invitedTo(user);
  await ok(user.api.auth.updateUser({ password: 'a-new-password', current_password: PASSWORD }));

  expect(await deliver()).toEqual({
    [user.email]: expect.stringMatching(/^Your password was changed[^]*\/forgot-password/),
  });
});

test('Undo Approval is told to every login', async () => {
  const founder = await applicantWhoIs('approved');
  const colleague = await invitedTo(founder);
  await dropWaitingMail();
  await ok(decide(staff, founder, 'pending-review'));

  const told = expect.stringMatching(/under review again[^]*cannot order/);
  expect(await deliver()).toEqual({ [founder.email]: told, [colleague.email]: told });
});

test('only the applicant is given the reason for a rejection, and asked to apply again', async () => {
  const founder = await applicantWhoIs('approved');
  const colleague = await invitedTo(founder);
  await dropWaitingMail();
  await ok(decide(staff, founder, 'rejected'));
  const mail = await deliver();

  expect(mail[founder.email]).toContain(REASON);
  expect(mail[colleague.email]).toContain('can no longer order');
  expect(mail[colleague.email]).not.toMatch(new RegExp(`${REASON}|Your answers`));
});

test.each([
  [{}, true, /can deliver[^]*choose it at checkout/, /picked up/],
  [{ category: 'retail' }, true, /picked up/, /checkout|can deliver/],
  [{ status: 'rejected' }, true, /cannot order/, /checkout|can deliver|\/addresses/],
  [{ status: 'pending-review' }, true, /cannot order/, /checkout|can deliver|\/addresses/],
  [{}, false, /correct it/, /Reason|null|undefined/],
  [{ category: 'retail' }, false, /picked up/, /correct it/],
  [{ status: 'rejected' }, false, /cannot order/, /correct it|pick|\/addresses/],
])(
  'a customer %j hears nothing false of an address decided %s',
  async (fields, is_deliverable, said, unsaid) => {
    const user = await backend.newCustomer(fields);
    const address_id = await backend.newAddress(user.id, { is_deliverable: null });
    await ok(staff.api.rpc('decide_address', { address_id, is_deliverable }));
    const text = (await deliver())[user.email];

    expect(text).toMatch(said);
    expect(text).not.toMatch(unsaid);
  },
);

test('the customer reads why an address was rejected, until it is edited or approved', async () => {
  const user = await backend.newCustomer();
  const reason = 'Our lorries do not go to Langkawi';
  const decideWith = (is_deliverable) =>
    ok(staff.api.rpc('decide_address', { address_id: user.addressId, is_deliverable, reason }));
  const shown = async () => (await addressesOf(user))[0].rejection_reason;

  await decideWith(false);
  expect(await shown()).toBe(reason);
  expect((await deliver())[user.email]).toContain(`Reason: ${reason}`);

  await decideWith(true);
  expect(await shown()).toBeNull();

  await decideWith(false);
  await ok(editAddress(user, (await addressesOf(user))[0], { city: 'Ipoh' }));
  expect(await shown()).toBeNull();
});
