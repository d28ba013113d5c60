// One payment can reach the shop as a bank line, a typed receipt, a listed cheque and a customer's report.
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { keepUpAt, queued, withSchedule } from '../chasing/scenes.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { debtor, newBank } from '../support/bank.ts';
import { ok, unique } from '../support/harness.ts';
import { at, outcome, withSettings } from '../support/scenes.ts';

const DAY = '2031-03-18';
let bank, otherBank;
let numbers = 86_000;

beforeAll(async () => {
  [bank, otherBank] = [await newBank(), await newBank()];
});
beforeEach(() => at('2031-03-20 10:00'));
afterEach(() =>
  backend.sql("delete from public.bank_lines where status <> 'matched' and bank_account_id = $1", [
    bank.id,
  ]),
);

async function owing(...amounts) {
  const name = [1, 2]
    .map(() => unique('').replace(/\d/g, (digit) => 'klmnprstuv'[digit]))
    .join(' ');
  const invoices = amounts.map((sen, index) => [`QD-${++numbers}`, `2031-02-1${index}`, sen]);
  const customer = await debtor(name, invoices);
  const pays = (amount_sen, more = {}) => ({ customer_id: customer.id, amount_sen, ...more });
  return {
    ...customer,
    name,
    pays,
    numbers: invoices.map(([number]) => number),
    type: (sen, more = {}) =>
      staff.api.rpc('record_receipt', {
        ...pays(sen),
        method: 'bank-transfer',
        received_on: DAY,
        refuse_duplicate: true,
        ...more,
      }),
    report: (amount_sen, orders = customer.orders.slice(0, 1)) =>
      ok(customer.api.rpc('report_payment', { orders, amount_sen, paid_on: DAY })),
    hold: (sen, number) =>
      ok(staff.api.rpc('hold_cheque', pays(sen, { number, dated_on: '2031-03-22' }))),
  };
}
const statusOf = async (view, id) =>
  (await ok(staff.api.from(view).select('status').eq('id', id).single())).status;
const bounce = (entry_id) => ok(staff.api.rpc('bounce_cheque', { entry_id, reason: 'No funds' }));

test('a cheque that bounced before its statement was loaded is not received again, until it is paid in again', async () => {
  const customer = await owing(61_310);
  await bounce(await ok(customer.type(61_310, { method: 'cheque', reference: 'MBB 551234' })));
  await at('2031-03-25 10:00');
  const text = `CHQ DEP 551234 | ${customer.numbers[0]}`;
  const [first, again] = await bank.receive([DAY, 61_310, text], ['2031-03-24', 61_310, text]);

  expect(first.proposal).toMatchObject({ kind: 'aside', note: 'Cheque MBB 551234 bounced' });
  expect(again.proposal).toMatchObject({ kind: 'receipt', is_sure: true });
});

test('money that the bank took back is not sure', async () => {
  const customer = await owing(61_420, 61_430);
  const [returned, , kept] = await bank.receive(
    [DAY, 61_420, `CHQ DEP 551235 | ${customer.numbers[0]}`],
    ['2031-03-19', -61_420, 'RETURNED CHQ 551235'],
    ['2031-03-19', 61_430, `IBG | ${customer.numbers[1]}`],
    ['2031-03-19', -61_430, 'IBG DEBIT A SUPPLIER'],
  );
  expect([returned.is_sure, kept.is_sure]).toEqual([false, true]);
  expect(returned.proposal.reasons.at(-1)).toContain('went out again on 19/03/2031');
});

test('a bounce brings back the shortfall that was written off with the cheque', async () => {
  const customer = await owing(61_550);
  const [line] = await bank.receive([DAY, 61_500, 'CHQ DEP 551236']);
  await ok(bank.match(line, customer.pays(61_500, { orders: customer.orders, write_off_sen: 50 })));
  await bounce((await bank.lines()).at(-1).entries[0].entry_id);
  expect(await customer.dues()).toEqual([61_550]);
});

test('a cheque that lay in a drawer for a month is known by its number', async () => {
  const customer = await owing(61_610, 61_610);
  await customer.hold(61_610, 'MBB 551237');
  await keepUpAt('2031-04-28 10:00');
  const [line] = await bank.receive(['2031-04-25', 61_610, `CHQ DEP 551237 | ${customer.name}`]);
  expect(line.proposal).toMatchObject({ kind: 'recorded', is_sure: true });
});

test('a listed cheque that is paid in or typed before its day does not count again on its day', async () => {
  const customer = await owing(200_000);
  const ids = [await customer.hold(61_710, 'MBB 551238'), await customer.hold(61_720, '551239')];
  await customer.hold(61_710, 'MBB 551240');
  const [line] = await bank.receive([DAY, 61_710, 'CHQ DEP 00551238']);
  await ok(bank.match(line, customer.pays(61_710)));
  await ok(customer.type(61_720, { method: 'cheque', reference: 'CIMB 551239' }));
  expect(await Promise.all(ids.map((id) => statusOf('cheques_view', id)))).toEqual([
    'counted',
    'counted',
  ]);
  await keepUpAt('2031-03-22 10:00');
  expect(await customer.dues()).toEqual([200_000 - 61_710 * 2 - 61_720]);
});

test('typing a cheque that has counted, or a report that was confirmed, asks first', async () => {
  const customer = await owing(61_810, 61_820);
  await ok(staff.api.rpc('confirm_payment_notice', { id: await customer.report(61_810) }));
  await customer.hold(61_820, 'MBB 551241');
  await keepUpAt('2031-03-23 10:00');

  expect(outcome(await customer.type(61_810))).toBe('409 duplicate_receipt');
  expect(
    outcome(await customer.type(61_820, { method: 'cheque', received_on: '2031-03-23' })),
  ).toBe('409 duplicate_receipt');
  await ok(customer.type(61_810, { refuse_duplicate: false }));
});

test('a receipt that was typed under the wrong bank account is still recognised', async () => {
  const customer = await owing(61_910, 61_910);
  const entry_id = await ok(customer.type(61_910, { bank_account_id: otherBank.id }));
  const [line] = await bank.receive([DAY, 61_910, `IBG ${customer.name}`]);

  expect(line.proposal).toMatchObject({ kind: 'recorded', entry_id, is_sure: false });
  expect(outcome(await bank.match(line, customer.pays(61_910)))).toBe('409 duplicate_receipt');
});

test('a stranger’s line of the same amount does not make a typed receipt’s own line sure', async () => {
  const customer = await owing(62_010, 62_010);
  await ok(customer.type(62_010));
  const lines = await bank.receive([DAY, 62_010, 'IBG'], [DAY, 62_010, `IBG ${customer.name}`]);
  expect(await ok(bank.confirm(...lines))).toBe(0);
  expect(await customer.dues()).toEqual([0, 62_010]);
});

test('one transfer that was typed as a receipt for each invoice asks before it is posted', async () => {
  const customer = await owing(31_010, 31_110, 62_120);
  const typed = [await ok(customer.type(31_010)), await ok(customer.type(31_110))];
  const [line] = await bank.receive([DAY, 62_120, `IBG ${customer.name}`]);

  expect(line.is_sure).toBe(false);
  expect(outcome(await bank.match(line, customer.pays(62_120)))).toBe('409 duplicate_receipt');
  await ok(
    bank.match(
      line,
      typed.map((entry_id) => ({ entry_id })),
    ),
  );
});

test('a reference that two customers share does not give one’s line to the other', async () => {
  const [one, other] = [await owing(62_210), await owing(62_210)];
  await ok(one.type(62_210, { reference: '203102' }));
  const [line] = await bank.receive([DAY, 62_210, `IBG ${other.name} | SOA 203102`]);
  expect(line.is_sure).toBe(false);
});

test('a report whose transfer arrived short is not posted again', async () => {
  const customer = await owing(62_350, 70_000);
  const id = await customer.report(62_350);
  const [line] = await bank.receive([DAY, 62_300, 'IBG']);
  await ok(bank.match(line, customer.pays(62_300, { orders: [customer.orders[0]] })));

  await staff.api.rpc('confirm_payment_notice', { id, amount_sen: 62_300 });
  expect(await customer.dues()).toEqual([50, 70_000]);
  expect(await statusOf('payment_notices_view', id)).toBe('confirmed');
});

test('a transfer that arrives short of a report that was confirmed in full asks first', async () => {
  const customer = await owing(62_950, 70_000);
  await ok(staff.api.rpc('confirm_payment_notice', { id: await customer.report(62_950) }));
  const [line] = await bank.receive([DAY, 62_900, `IBG ${customer.name}`]);
  expect(outcome(await bank.match(line, customer.pays(62_900)))).toBe('409 duplicate_receipt');
});

test('a report that is corrected to the amount of a receipt asks first', async () => {
  const customer = await owing(62_450, 70_000);
  await ok(customer.type(40_000));
  const id = await customer.report(62_450);
  expect(outcome(await staff.api.rpc('confirm_payment_notice', { id, amount_sen: 40_000 }))).toBe(
    '409 duplicate_receipt',
  );
});

test('a bank line confirms a report also when its receipt was typed before', async () => {
  const customer = await owing(70_000, 62_510);
  const entry_id = await ok(customer.type(62_510));
  const id = await customer.report(62_510, [customer.orders[1]]);
  await ok(bank.match((await bank.receive([DAY, 62_510, 'IBG']))[0], { entry_id }));
  expect(await statusOf('payment_notices_view', id)).toBe('confirmed');
});

test('the preview warns of lines that look like ones loaded in other words, or into another account', async () => {
  await ok(bank.load([[DAY, 62_610, 'IBG CREDIT KAFE']]));
  const warning = async ({ id }, ...texts) =>
    (
      await ok(
        staff.api.rpc('preview_bank_statement', {
          bank_account_id: id,
          lines: texts.map((text) => ({ date: DAY, amount_sen: 62_610, text })),
        }),
      )
    ).lookalikes;

  expect(await warning(bank, 'KAFE SDN BHD')).toContain('RM626.10 on 18/03/2031');
  expect(await warning(otherBank, 'IBG CREDIT KAFE')).toContain('RM626.10 on 18/03/2031');
  expect(await warning(bank, 'IBG CREDIT KAFE', 'HOTEL')).toBeNull();
  expect(await warning(otherBank, 'HOTEL')).toBeNull();
});

test('no reminder goes for an invoice whose sure line waits to be confirmed', async () => {
  const customer = await owing(62_710, 1230);
  await bank.receive([DAY, 62_710, `IBG | ${customer.numbers[0]}`]);
  await withSchedule({ reminder_days: [1] }, customer);
  await keepUpAt('2031-03-20 11:00');
  expect(await queued(customer, 'payment-reminder')).toMatchObject([{ amount_sen: 1230 }]);
});

test('cash that was paid into the bank is exported under the bank, not cash in hand', async () => {
  const customer = await owing(62_810);
  const [line] = await bank.receive([DAY, 62_810, 'CDM CASH DEPOSIT']);
  await ok(bank.match(line, customer.pays(62_810)));
  await withSettings(
    { bank_ledger_code: '310-TEST', cash_ledger_code: '320-TEST' },
    'office_settings',
  );
  const [codes] = await backend.sql(
    `select private.ledger_code_of(e) as used, e.method
     from public.ledger_entries e where customer_id = $1 and kind = 'receipt'`,
    [customer.id],
  );
  expect(codes).toMatchObject({ method: 'cash', used: '310-TEST' });
});
