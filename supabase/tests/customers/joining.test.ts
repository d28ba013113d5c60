import { expect, test } from 'vitest';
import { addressesOf, applicantWhoIs, profileOf, staff } from '../support/accounts.ts';
import { applicationOf, decide, outlet, STAFF_FORM } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartWorth, ordersOf, outcome } from '../support/scenes.ts';
import { accountOf, importInvoices, newAccount } from '../support/trade.ts';

const approveAs = (applicant, { code }) =>
  decide(staff, applicant, 'approved', { staff_form: { ...STAFF_FORM, customer_code: code } });

async function joinedApplicant() {
  const customer = await newAccount({ term: 'P_Cash' });
  await ok(importInvoices(customer, [customer.code, '2026-11-03', 5000]));
  await backend.newAddress(customer.id, { outlet_name: 'Bangsar' });
  const applicant = await applicantWhoIs('pending-review', 'horeca', {
    forms_outlet_information: [outlet('BANGSAR'), outlet('Klang')],
  });
  await ok(approveAs(applicant, customer));
  return { customer, applicant };
}

test('approving a linked application joins the customer rather than making a second', async () => {
  const { customer, applicant } = await joinedApplicant();

  expect(await profileOf(applicant)).toMatchObject({
    status: 'approved',
    customer_id: customer.id,
    business_name: customer.name,
    term: STAFF_FORM.term,
  });
  expect(await ok(staff.api.from('customers').select().eq('id', applicant.id))).toEqual([]);
  expect(await ordersOf(applicant)).toEqual([
    expect.objectContaining({ invoice_number: customer.code }),
  ]);
  const outlets = (await addressesOf(applicant)).map((a) => `${a.outlet_name} ${a.is_deliverable}`);
  expect(outlets).toEqual(expect.arrayContaining(['Bangsar true', 'Klang null']));
  expect(outlets).toHaveLength(3);
});

test("the staff form follows the joined customer's terms", async () => {
  const { customer, applicant } = await joinedApplicant();

  const terms = { approved_credit_overdue_limit_sen: 77 };
  await ok(staff.api.rpc('change_customer_terms', { customer_id: customer.id, terms }));

  expect((await applicationOf(applicant, staff)).staff_form).toMatchObject(terms);
});

test.each(['pending-review', 'rejected'])(
  'turning it to %s takes the login out, and the customer trades on as before',
  async (status) => {
    const { customer, applicant } = await joinedApplicant();

    await ok(decide(staff, applicant, status));

    expect(await profileOf(applicant)).toMatchObject({ status, customer_id: applicant.id });
    expect(await ordersOf(applicant)).toEqual([]);
    expect(await accountOf(customer)).toMatchObject({
      status: 'approved',
      term: 'P_Cash',
      registration_number: null,
      balance_sen: 5000,
      login_count: 0,
    });
    const left = staff.api.from('shipping_addresses').select('outlet_name').is('deleted_at', null);
    expect(await ok(left.eq('customer_id', customer.id))).toEqual([{ outlet_name: 'Bangsar' }]);
    await ok(approveAs(applicant, customer));
    expect(await ordersOf(applicant)).toHaveLength(1);
  },
);

test('an applicant with books of its own is not joined to another customer', async () => {
  const applicant = await applicantWhoIs('approved', 'horeca');
  await applicant.order({ cart_id: await cartWorth(applicant, 100) });
  await ok(decide(staff, applicant, 'pending-review'));

  expect(outcome(await approveAs(applicant, await newAccount()))).toBe('409 code_taken');
  expect(await ordersOf(applicant)).toHaveLength(1);
});
