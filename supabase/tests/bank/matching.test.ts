import { beforeAll, beforeEach, expect, test } from 'vitest';
import { auditOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { debtor, newBank } from '../support/bank.ts';
import { ok, unique } from '../support/harness.ts';
import { at, creditOf, ledgerOf, outcome } from '../support/scenes.ts';

const DAY = '2031-03-18';
let bank;
let numbers = 80_000;

beforeAll(async () => {
  bank = await newBank();
});
beforeEach(() => at('2031-03-20 10:00'));

async function owing(...amounts) {
  const invoices = amounts.map((sen, index) => [`QC-${++numbers}`, `2031-02-1${index}`, sen]);
  const customer = await debtor(unique('Kafe '), invoices);
  const pays = (amount_sen, more = {}) => ({ customer_id: customer.id, amount_sen, ...more });
  const payments = async () => (await ledgerOf(customer)).filter(({ kind }) => kind !== 'invoice');
  return { ...customer, pays, payments, numbers: invoices.map(([number]) => number) };
}
const lineOf = async (sen, text = unique('TRANSFER '), day = DAY) =>
  (await bank.receive([day, sen, text]))[0];
const statusOf = async ({ id }) =>
  (await ok(staff.api.from('bank_lines').select('status').eq('id', id).single())).status;

test('a sure line becomes a receipt of its day, in its bank account, against its invoice', async () => {
  const customer = await owing(1000, 2010);
  const line = await lineOf(2010, `IBG | ${customer.numbers[1]}`);

  expect(await ok(bank.confirm(line))).toBe(1);
  expect(await customer.dues()).toEqual([1000, 0]);
  expect(await customer.payments()).toMatchObject([
    {
      kind: 'receipt',
      amount_sen: -2010,
      entry_date: DAY,
      method: 'bank-transfer',
      bank_account_id: bank.id,
    },
  ]);
  expect((await auditOf(customer)).map(({ action }) => action)).toContain('bank-line-matched');
});

test('a line from a month that has closed counts from the first open day', async () => {
  const customer = await owing(1000);
  await ok(bank.match(await lineOf(1000, 'CHQ DEP 1', '2031-02-27'), customer.pays(1000)));
  expect(await customer.payments()).toMatchObject([{ entry_date: '2031-03-01', method: 'cheque' }]);
});

test('a line splits between customers, with the rest on account, and only as a whole', async () => {
  const [one, other] = [await owing(1000, 2000), await owing(500)];
  const line = await lineOf(2800, 'HOLDING BHD');
  const first = one.pays(2000, { orders: [one.orders[1]] });

  expect(outcome(await bank.match(line, [first, other.pays(799)]))).toBe('400 parts_differ');
  expect(outcome(await bank.match(line, one.pays(2800, { orders: other.orders })))).toBe(
    '404 order_not_found',
  );
  expect(await one.payments()).toEqual([]);
  await ok(bank.match(line, [first, other.pays(800)]));
  expect([await one.dues(), (await creditOf(other)).in_credit_sen]).toEqual([[1000, 0], 300]);
  expect((await other.payments())[0].reference).toBe('Paid in on 18/03/2031');
});

test('undoing reverses the receipt and its write-off, and the line can be matched again', async () => {
  const [wrong, right] = [await owing(10_050), await owing(10_000)];
  const line = await lineOf(10_000);
  expect(
    outcome(
      await bank.match(line, wrong.pays(10_000, { orders: wrong.orders, write_off_sen: 51 })),
    ),
  ).toBe('409 exceeds_debt');
  await ok(bank.match(line, wrong.pays(10_000, { orders: wrong.orders, write_off_sen: 50 })));
  expect(await wrong.dues()).toEqual([0]);
  const [receipt] = await wrong.payments();
  expect(
    outcome(await staff.api.rpc('reverse_receipt', { entry_id: receipt.id, reason: 'Wrong' })),
  ).toBe('409 matched_with_others');

  await ok(bank.undo(line));
  expect(outcome(await bank.undo(line))).toBe('409 line_open');
  await ok(bank.match(line, right.pays(10_000)));
  expect([await wrong.dues(), await right.dues()]).toEqual([[10_050], [0]]);
});

test('reversing the receipt on the ledger makes its line wait again', async () => {
  const customer = await owing(1000);
  const line = await lineOf(1000);
  await ok(bank.match(line, customer.pays(1000)));
  await ok(
    staff.api.rpc('reverse_receipt', {
      entry_id: (await customer.payments())[0].id,
      reason: 'Wrong',
    }),
  );
  expect(await statusOf(line)).toBe('open');
});

test('a typed receipt and a line are not both posted, whichever comes first', async () => {
  const customer = await owing(9000);
  const type = (sen, more = {}) =>
    staff.api.rpc('record_receipt', { ...customer.pays(sen), method: 'bank-transfer', ...more });
  const entry_id = await ok(type(1111));
  const [line, twin] = await bank.receive([DAY, 1111, 'X'], [DAY, 1111, 'X']);

  expect(outcome(await bank.match(line, customer.pays(1111)))).toBe('409 duplicate_receipt');
  await ok(bank.match(line, { entry_id }));
  expect(outcome(await bank.match(twin, { entry_id }))).toBe('409 receipt_not_free');
  await ok(bank.undo(line));
  expect(await customer.dues()).toEqual([7889]);

  await ok(bank.match(await lineOf(2222), customer.pays(2222)));
  expect(outcome(await type(2222, { refuse_duplicate: true }))).toBe('409 duplicate_receipt');
});

test('a line that is set aside posts nothing, and can be brought back', async () => {
  const line = await lineOf(1234, 'IBG CREDIT EGHL');
  expect(await ok(bank.confirm(line))).toBe(1);
  expect(await statusOf(line)).toBe('set-aside');
  expect(outcome(await staff.api.rpc('put_bank_line_aside', { id: line.id, note: 'Again' }))).toBe(
    '409 line_decided',
  );
  await ok(bank.undo(line));
  expect(await statusOf(line)).toBe('open');
});

test('clerks who decide one line at once, in any way, post one receipt', async () => {
  const clerk = await backend.newStaff('accounts');
  for (let round = 0; round < 4; round++) {
    const [customer, other] = [await owing(3010 + round), await owing(50)];
    const line = await lineOf(3010 + round, `IBG | ${customer.numbers[0]}`);
    const tries = [
      () => bank.confirm(line),
      () => clerk.api.rpc('confirm_bank_lines', { ids: [line.id] }),
      () => bank.match(line, customer.pays(line.amount_sen)),
      () => clerk.api.rpc('match_bank_line', { id: line.id, parts: [other.pays(line.amount_sen)] }),
    ];
    const replies = await Promise.all(
      [...tries.slice(round), ...tries.slice(0, round)].map((send) => send()),
    );

    expect(replies.map(outcome).filter((one) => !/^(200|204|409 line_decided)$/.test(one))).toEqual(
      [],
    );
    expect([...(await customer.payments()), ...(await other.payments())]).toHaveLength(1);
  }
});
