import { expect, test } from 'vitest';
import {
  addressesOf,
  applicantWhoIs,
  auditOf,
  outboxOf,
  profileOf,
  staff,
} from '../support/accounts.ts';
import {
  applicationOf,
  BANK_ACCOUNT,
  decide,
  fillApplication,
  IC_NUMBER,
  REASON,
  STAFF_FORM,
} from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, ordersOf, outcome } from '../support/scenes.ts';

const STATUSES = ['initiated', 'pending-review', 'approved', 'rejected', 're-apply'];
const TRANSITIONS = [
  ['pending-review', 'approved', 'application-approved'],
  ['pending-review', 'rejected', 'application-rejected'],
  ['approved', 'pending-review', 'application-reverted'],
  ['approved', 'rejected', 'application-rejected'],
  ['rejected', 'pending-review', 'application-reverted'],
  ['rejected', 'approved', 'application-approved'],
];

const everythingAbout = async (user) => ({
  application: await applicationOf(user, staff),
  profile: await profileOf(user),
  addresses: await addressesOf(user),
  audit: await auditOf(user),
  outbox: await outboxOf(user),
});

test.each(TRANSITIONS)(
  '%s can become %s, with its audit entry and any mail',
  async (from, to, action) => {
    const user = await applicantWhoIs(from);
    const before = await everythingAbout(user);
    await ok(decide(staff, user, to));
    const after = await everythingAbout(user);

    expect(after.profile.status).toBe(to);
    expect(await ok(user.api.from('forms_applications').select())).toMatchObject([{ status: to }]);
    expect(after.audit.slice(before.audit.length)).toMatchObject([
      { action, actor_email: staff.email, before: { status: from }, after: { status: to } },
    ]);
    expect(after.outbox.slice(before.outbox.length)).toMatchObject(
      from === 'rejected' && to === 'pending-review'
        ? []
        : [{ kind: action, recipient: user.email }],
    );
  },
);

test.each(STATUSES)('every other change from %s is refused', async (from) => {
  const user = await (from === 'initiated'
    ? fillApplication(backend, 'retail')
    : applicantWhoIs(from));
  const before = await everythingAbout(user);

  for (const to of [...STATUSES, 'vip', null]) {
    if (TRANSITIONS.some(([start, end]) => start === from && end === to)) continue;
    expect(outcome(await decide(staff, user, to)), to).toBe('409 invalid_transition');
  }
  expect(await everythingAbout(user)).toEqual(before);
});

test('a decision needs an application, and the version that staff read', async () => {
  const user = await applicantWhoIs('approved');

  for (const version of [2, null]) {
    expect(outcome(await decide(staff, user, 'rejected', { version }))).toBe('409 stale');
  }
  expect(outcome(await decide(staff, await backend.newApplicant(), 'approved'))).toBe(
    '404 application_not_found',
  );
});

test('an incomplete staff form, or a rejection without a reason, saves nothing', async () => {
  const user = await applicantWhoIs('pending-review', 'horeca');
  const before = await everythingAbout(user);
  const faults = [
    ...Object.keys(STAFF_FORM).flatMap((field) => [{ [field]: undefined }, { [field]: ' ' }]),
    ...['price_tag', 'term', 'agent', 'account_number', 'customer_code'].map((field) => ({
      [field]: 'P_Unknown',
    })),
    { approved_credit_limit_sen: -1 },
    { approved_credit_overdue_limit_sen: 10.5 },
    { date_updated: '2026-02-30' },
  ];

  for (const staff_form of [null, ...faults.map((fault) => ({ ...STAFF_FORM, ...fault }))]) {
    expect(
      (await decide(staff, user, 'approved', { staff_form })).status,
      JSON.stringify(staff_form),
    ).toBe(400);
  }
  expect(outcome(await decide(staff, user, 'rejected', { reason: ' ' }))).toBe(
    '400 reason_required',
  );
  expect(await everythingAbout(user)).toEqual(before);
});

test.each([
  ['horeca', 'rejected', { remark: REASON, date_updated: '2026-04-01' }],
  ['retail', 'rejected', { remark: REASON, date_updated: '2026-04-01' }],
  ['horeca', 'pending-review', { remark: STAFF_FORM.remark, date_updated: '2026-03-02' }],
  ['retail', 'pending-review', { remark: STAFF_FORM.remark, date_updated: '2026-03-02' }],
])('an approved %s account loses its terms on becoming %s', async (category, status, kept) => {
  await at('2026-04-01 07:00');
  const user = await applicantWhoIs('pending-review', category);
  await ok(
    decide(staff, user, 'approved', { staff_form: { ...STAFF_FORM, customer_code: '300-K0001' } }),
  );
  expect(await everythingAbout(user)).toMatchObject({
    application: { staff_form: STAFF_FORM },
    profile: {
      price_tag: 'P_14Days',
      approved_credit_overdue_limit_sen: 200_000,
      customer_code: category === 'horeca' ? '300-K0001' : null,
    },
  });

  await ok(decide(staff, user, status));
  const stripped = {
    price_tag: null,
    term: null,
    approved_credit_limit_sen: 0,
    approved_credit_overdue_limit_sen: 0,
  };
  expect(await everythingAbout(user)).toMatchObject({
    application: {
      staff_form: {
        ...stripped,
        ...kept,
        agent: null,
        account_number: null,
        submitted_by: '',
        approved_by: '',
      },
    },
    profile: { ...stripped, customer_code: null },
  });
});

test('undoing an approval stops shopping at once, and invoices stay readable', async () => {
  const user = await applicantWhoIs('approved');
  const item = { ...(await backend.newProduct(1000)), quantity: 1 };
  await user.order({ cart_id: await user.addToCart(item) });
  const cart_id = await user.addToCart(item);
  await ok(decide(staff, user, 'pending-review'));

  expect(outcome(await user.order({ cart_id }))).toBe('403 not_approved');
  expect(await ordersOf(user)).toMatchObject([{ due_sen: 1000 }]);
});

test('neither the audit trail nor the outbox holds an identity-card or bank account number', async () => {
  const user = await applicantWhoIs('approved', 'horeca');
  await user.order({
    cart_id: await user.addToCart({ ...(await backend.newProduct(1000)), quantity: 1 }),
  });
  await ok(
    staff.api.rpc('change_customer_terms', { customer_id: user.id, terms: { term: 'P_Cash' } }),
  );
  await ok(decide(staff, user, 'rejected'));
  await ok(staff.api.rpc('delete_user', { user_id: user.id }));
  const [audit, outbox] = [await auditOf(user), await outboxOf(user)];

  expect([audit.length, outbox.length]).toEqual([5, 4]);
  for (const number of [IC_NUMBER, BANK_ACCOUNT])
    expect(JSON.stringify([audit, outbox])).not.toContain(number);
});
