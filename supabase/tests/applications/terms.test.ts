import { expect, test } from 'vitest';
import { applicantWhoIs, auditOf, profileOf, staff } from '../support/accounts.ts';
import { applicationOf, STAFF_FORM } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, cartWorth, ordersOf, outcome } from '../support/scenes.ts';

const changeTerms = (user, terms) =>
  staff.api.rpc('change_customer_terms', { customer_id: user.id, terms });

test('a change is audited, shows on the staff form and leaves the approval standing', async () => {
  const user = await applicantWhoIs('approved');
  await ok(changeTerms(user, { price_tag: 'P_Promo', status: 'rejected' }));

  expect(await profileOf(user)).toMatchObject({
    status: 'approved',
    price_tag: 'P_Promo',
    term: 'P_14Days',
  });
  expect((await applicationOf(user, staff)).staff_form).toMatchObject({
    ...STAFF_FORM,
    price_tag: 'P_Promo',
  });
  expect((await auditOf(user)).at(-1)).toMatchObject({
    action: 'terms-changed',
    actor_id: staff.id,
    before: { price_tag: 'P_14Days' },
    after: { price_tag: 'P_Promo' },
  });
});

test('the next order meets the new limit and term, and earlier invoices keep their dates', async () => {
  await at('2026-03-02 10:00');
  const user = await applicantWhoIs('approved');
  await user.order({ cart_id: await cartWorth(user, 150_000) });
  const cart_id = await cartWorth(user, 100_000);
  expect(outcome(await user.order({ cart_id }))).toBe('409 credit_limit');

  await ok(changeTerms(user, { approved_credit_overdue_limit_sen: 250_000, term: 'P_7Days' }));
  await user.order({ cart_id });
  expect(await ordersOf(user)).toMatchObject([
    { due_date: '2026-03-16' },
    { due_date: '2026-03-09' },
  ]);
});

test('invalid or unchanged terms leave no trace', async () => {
  const user = await applicantWhoIs('approved');
  const before = [await profileOf(user), await auditOf(user)];

  for (const terms of [
    { term: 'P_Never' },
    { price_tag: null },
    { approved_credit_limit_sen: -1 },
  ]) {
    expect(outcome(await changeTerms(user, terms))).toBe('400 incomplete');
  }
  await ok(changeTerms(user, { term: STAFF_FORM.term }));
  expect([await profileOf(user), await auditOf(user)]).toEqual(before);
});

test('only an approved customer has terms to change, with or without an application', async () => {
  const customer = await backend.newCustomer({ agent: 'P_Office' });
  await ok(changeTerms(customer, { term: 'P_Cash' }));

  expect(await profileOf(customer)).toMatchObject({ term: 'P_Cash' });
  expect(outcome(await changeTerms(await applicantWhoIs('rejected'), STAFF_FORM))).toBe(
    '409 customer_not_approved',
  );
});
