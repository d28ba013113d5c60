import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { newBank } from '../support/bank.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { at, creditOf, customerOwing, duesOf, ledgerOf, outcome } from '../support/scenes.ts';

beforeEach(() => at('2031-03-20 10:00'));
beforeEach(dropWaitingMail);

const keepUp = () => backend.sql('select private.keep_up()');
const receiptsOf = async (customer) =>
  (await ledgerOf(customer)).filter(({ kind }) => kind === 'receipt');
const hold = (customer, more = {}) =>
  staff.api.rpc('hold_cheque', {
    customer_id: customer.id,
    amount_sen: 2000,
    number: 'MBB 123456',
    dated_on: '2031-03-25',
    ...more,
  });
const rowOf = (view, id) => ok(staff.api.from(view).select().eq('id', id).single());

test('a post-dated cheque counts from its day, once, however late the job runs', async () => {
  const { customer, orders } = await customerOwing(1000, 2000);
  await ok(hold(customer, { orders: [orders[1]] }));
  await at('2031-03-24 23:59');
  await keepUp();
  expect((await creditOf(customer)).outstanding_sen).toBe(3000);

  await at('2031-03-28 09:00');
  await Promise.all([keepUp(), keepUp()]);
  await keepUp();
  expect(await receiptsOf(customer)).toMatchObject([
    { entry_date: '2031-03-25', method: 'cheque', reference: 'MBB 123456' },
  ]);
  expect(await duesOf(customer)).toEqual([1000, 0]);
});

test('a cheque is listed once and for a later day, and a returned one never counts', async () => {
  const { customer } = await customerOwing(1000);
  const id = await ok(hold(customer));
  expect(outcome(await hold(customer, { number: 'mbb-123456' }))).toBe('409 duplicate_cheque');
  expect(outcome(await hold(customer, { number: '2', dated_on: '2031-03-20' }))).toBe(
    '400 invalid_date',
  );

  await ok(staff.api.rpc('return_cheque', { id, reason: 'Paid in cash' }));
  await at('2031-03-26 09:00');
  await keepUp();
  expect(await receiptsOf(customer)).toEqual([]);
});

test('a bounced cheque is reversed once, and the customer is told why', async () => {
  const { customer } = await customerOwing(2000);
  const id = await ok(hold(customer));
  await at('2031-03-25 09:00');
  await keepUp();
  const bounce = async () =>
    staff.api.rpc('bounce_cheque', {
      entry_id: (await receiptsOf(customer))[0].id,
      reason: 'Refer to drawer',
    });

  await ok(bounce());
  expect(outcome(await bounce())).toBe('409 already_reversed');
  expect(await duesOf(customer)).toEqual([2000]);
  expect((await rowOf('cheques_view', id)).status).toBe('bounced');
  const letters = await lettersTo(customer, /was not honoured/);
  expect(letters).toHaveLength(1);
  expect(letters[0]).toMatch(/MBB 123456[^]*Refer to drawer[^]*RM20\.00/);
});

async function reported(more = {}) {
  const { customer, orders } = await customerOwing(1000, 2345);
  const report = (changes = {}) =>
    customer.api.rpc('report_payment', {
      orders: [orders[1]],
      amount_sen: 2345,
      paid_on: '2031-03-19',
      ...more,
      ...changes,
    });
  return { customer, orders, report, id: await ok(report()) };
}

test('a reported payment counts as nothing until staff confirm it, and then once', async () => {
  const { customer, id } = await reported();
  expect(await duesOf(customer)).toEqual([1000, 2345]);

  const replies = await Promise.all(
    [1, 2].map(() => staff.api.rpc('confirm_payment_notice', { id, amount_sen: 2300 })),
  );
  expect(replies.map(outcome).sort()).toEqual(['200', '409 notice_decided']);
  expect(await duesOf(customer)).toEqual([1000, 45]);
  expect(await lettersTo(customer, /for RM23\.00/)).toHaveLength(1);
});

test('its bank line confirms it, and undoing that makes it wait again', async () => {
  const { customer, id } = await reported();
  const bank = await newBank();
  const [line] = await bank.receive(['2031-03-20', 2345, 'DUITNOW A STRANGER']);
  expect(line.proposal).toMatchObject({
    customer_id: customer.id,
    reasons: ['They reported paying this amount'],
  });

  await ok(bank.match(line, { customer_id: customer.id, amount_sen: 2345 }));
  expect((await rowOf('payment_notices_view', id)).status).toBe('confirmed');
  await ok(bank.undo(line));
  expect((await rowOf('payment_notices_view', id)).status).toBe('waiting');
  await ok(staff.api.rpc('decline_payment_notice', { id, reason: 'Not in our bank' }));
  expect((await lettersTo(customer, /could not confirm/))[0]).toContain('Not in our bank');
});

test('one that is reported after its receipt was posted is not posted again', async () => {
  const { customer, orders, staff: books } = await customerOwing(1000, 5000);
  const entry_id = await ok(books.receive(1000));
  const id = await ok(
    customer.api.rpc('report_payment', {
      orders: [orders[1]],
      amount_sen: 1000,
      paid_on: '2031-03-20',
    }),
  );

  expect(outcome(await staff.api.rpc('confirm_payment_notice', { id }))).toBe(
    '409 duplicate_receipt',
  );
  await ok(staff.api.rpc('confirm_payment_notice', { id, entry_id }));
  expect(await receiptsOf(customer)).toHaveLength(1);
});

test('a report needs its own invoices, a past day and its own slip, and is made once', async () => {
  const [{ customer, report, id }, other] = [await reported(), await reported()];
  const slip_path = `${other.customer.id}/slip`;
  await ok(
    other.customer.api.storage
      .from('payment-slips')
      .upload(slip_path, new Blob(['%PDF'], { type: 'application/pdf' })),
  );

  expect(outcome(await report())).toBe('409 already_reported');
  expect(outcome(await report({ orders: other.orders }))).toBe('404 order_not_found');
  expect(outcome(await report({ orders: [] }))).toBe('400 no_orders');
  expect(outcome(await report({ paid_on: '2031-03-21' }))).toBe('400 invalid_date');
  expect(outcome(await report({ slip_path }))).toBe('404 file_not_found');
  await ok(other.report({ amount_sen: 5, slip_path }));
  await ok(customer.api.rpc('withdraw_payment_notice', { id }));
  await ok(report());
});
