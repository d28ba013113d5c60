import { beforeEach, expect, test, vi } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import {
  alertsOn,
  APPROVED,
  callBack,
  DECLINED,
  formOf,
  gatewayHolds,
  payInvoices,
  paymentOf,
  PENDING,
  postForm,
  replyTo,
  statusOf,
} from '../support/payments.ts';
import { at, customerOwing, duesOf, orderOf, outcome, withSettings } from '../support/scenes.ts';

beforeEach(dropWaitingMail);

const WAITING = { ...PENDING, PymtMethod: 'DD' };
const failures = (customer) => lettersTo(customer, /did not go through/);

/** Runs the job at this time, if the payment is still followed. */
async function queryAt(time, { PaymentID }) {
  await at(time);
  await backend.sql(
    `update public.payments set next_query_at = case when payment_id = $1 then now() - interval '1 second' end
     where next_query_at is not null`,
    [PaymentID],
  );
  await backend.runJob('payment-query');
}

async function waitingPayment({ isMailed = true } = {}) {
  await withSettings({ mails_failed_payments: isMailed }, 'office_settings');
  await at('2031-03-03 10:00');
  const { customer, orders } = await customerOwing(30_000);
  const form = await formOf(payInvoices(customer, orders));
  await gatewayHolds(form, WAITING);
  await callBack(form, replyTo(form, WAITING));
  return { customer, orders, form };
}

test('an approval on the seventh day settles, though its callback is lost', async () => {
  const { customer, form } = await waitingPayment();
  // A query's answer need not name the method.
  await gatewayHolds(form, { ...PENDING, PymtMethod: 'ANY' });
  await queryAt('2031-03-06 10:00', form);
  await gatewayHolds(form, APPROVED);
  await queryAt('2031-03-10 09:00', form);
  expect([await duesOf(customer), await alertsOn(form), await failures(customer)]).toEqual([
    [0],
    [],
    [],
  ]);
});

test('after seven days it ends, the payer and staff are told once, and late money still counts', async () => {
  const { customer, orders, form } = await waitingPayment();
  const recheck = () => staff.api.rpc('recheck_payment', { payment_id: form.PaymentID });
  await queryAt('2031-03-10 09:59', form);
  expect(await statusOf(form)).toBe('pending');
  await queryAt('2031-03-10 10:00', form);
  await callBack(form, replyTo(form, WAITING));
  await ok(recheck());
  await queryAt('2031-03-11 10:00', form);

  expect(await paymentOf(form)).toMatchObject({ status: 'expired', next_query_at: null });
  expect(await failures(customer)).toEqual([
    expect.stringMatching(/within seven days.*paid nothing on IVP-/s),
  ]);
  expect(await alertsOn(form)).toEqual([expect.stringContaining('seven days')]);
  expect(await ok(customer.api.rpc('payment_warning', { orders }))).toBeNull();

  await gatewayHolds(form, APPROVED);
  await ok(recheck());
  await queryAt('2031-03-12 10:00', form);
  expect(await duesOf(customer)).toEqual([0]);
  expect(outcome(await recheck())).toBe('409 already_paid');
});

test.each([
  [true, [expect.stringContaining('has been declined')]],
  [false, []],
])('a refusal days later is mailed if the shop says %s', async (isMailed, mails) => {
  const { customer, form } = await waitingPayment({ isMailed });
  await gatewayHolds(form, DECLINED);
  await queryAt('2031-03-06 10:00', form);
  await callBack(form, replyTo(form, DECLINED));
  expect(await paymentOf(form)).toMatchObject({ status: 'declined', next_query_at: null });
  expect(await failures(customer)).toEqual(mails);
});

test('staff find it by its invoice, and the sandbox lets the second approver settle it', async () => {
  const { customer, orders, form } = await waitingPayment();
  const { invoice_number } = await orderOf(customer, orders[0]);
  const found = await ok(
    staff.api.from('online_payments_view').select().ilike('search_text', `%${invoice_number}%`),
  );
  expect(found).toMatchObject([
    { payment_id: form.PaymentID, status: 'pending', is_followed: true },
  ]);
  expect(new Date(found[0].waits_until)).toEqual(new Date('2031-03-10T10:00+08:00'));

  const sandbox = `${backend.url}/local/gateway`;
  expect(await (await fetch(sandbox)).text()).toContain(form.PaymentID);
  expect(await (await fetch(`${sandbox}/${form.PaymentID}`)).text()).toContain('It waits for you');
  await postForm(`${sandbox}/${form.PaymentID}`, { method: 'DD', outcome: 'approve' });
  await vi.waitFor(async () => expect(await statusOf(form)).toBe('paid'), 10_000);
});
