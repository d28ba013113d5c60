import { beforeAll, beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { debtor, newBank, numbersIn } from '../support/bank.ts';
import { ok } from '../support/harness.ts';
import { at } from '../support/scenes.ts';

const DAY = '2031-03-20';
let bank, hotel, cafe;

beforeAll(async () => {
  bank = await newBank();
});

beforeEach(async () => {
  await at(`${DAY} 10:00`);
  await backend.sql(
    "delete from public.bank_lines where bank_account_id = $1 and status = 'open'",
    [bank.id],
  );
  hotel ??= await debtor(
    'Hotel Lembayung Senja Sdn Bhd',
    [
      ['QA-61201', '2031-01-05', 110_010],
      ['QA-61218', '2031-01-20', 220_030],
      ['QA-61233', '2031-02-03', 330_170],
      ['QA-61240', '2031-02-17', 47_050],
      ['QA-61277', '2031-03-02', 580_990],
    ],
    { customer_code: '399-L001', person_in_charge: 'Wong Siew Lembayung' },
  );
  cafe ??= await debtor('Kafe Tempua Biru', [
    ['QA-61205', '2031-02-01', 41_280],
    ['QA-61250', '2031-02-08', 41_280],
    ['QA-61290', '2031-03-08', 91_113],
  ]);
});

const HOTEL = 'IBG CREDIT HOTEL LEMBAYUNG SENJ';
const short = (line) => [
  numbersIn(line)
    .map((number) => number.slice(-2))
    .join(' '),
  line.is_sure,
];

test.each([
  [
    'a number alone',
    'IBG CREDIT SOMEONE ELSE | QA-61218',
    220_030,
    '18',
    true,
    'The line names QA-61218',
  ],
  [
    'a shortened list',
    `${HOTEL} | 61201,33,77`,
    1_021_170,
    '01 33 77',
    true,
    'equals 3 invoices together',
  ],
  [
    'a list that the bank cut short',
    `${HOTEL} | QA-61218,QA-612`,
    597_250,
    '18 33 40',
    true,
    'equals 3 invoices',
  ],
  ['the customer’s code', 'DUITNOW | 399L001', 330_170, '33', true, 'their code, 399-L001'],
  ['a statement’s balance', `${HOTEL} | feb`, 707_260, '01 18 33 40', true, 'clears a statement'],
  ['a set that nothing names', `${HOTEL} | bayaran`, 691_000, '01 77', false, 'equals 2 invoices'],
  ['a misspelt name', 'IBG CREDIT HTL LEMBAYONG SENJA', 47_050, '40', false, 'The name is like'],
  [
    'the contact’s own name',
    'DUITNOW WONG SIEW LEMBAYUNG',
    47_050,
    '40',
    false,
    'is their contact',
  ],
  ['50 sen short', `${HOTEL} | QA-61240`, 47_000, '40', false, 'RM0.50 short of the invoice'],
  ['a part payment', `${HOTEL} | QA-61277`, 200_000, '77', false, 'RM3,809.90 short'],
  ['a round sum', HOTEL, 300_000, '', false, 'it would pay the oldest'],
  ['the amount alone', 'CHQ DEP 004411', 580_990, '77', false, 'The amount equals the invoice'],
  [
    'another customer’s number',
    `${HOTEL} | QA-61290`,
    47_050,
    '40',
    false,
    "QA-61290 is another customer's",
  ],
])('%s', async (_, text, sen, invoices, isSure, reason) => {
  const [line] = await bank.receive([DAY, sen, text]);

  expect(line.proposed_customer_id).toBe(hotel.id);
  expect(short(line)).toEqual([invoices, isSure]);
  expect(line.proposal.reasons.join('. ')).toContain(reason);
});

test('one customer’s name with another’s invoice and its amount is not sure', async () => {
  const [line] = await bank.receive([DAY, 91_113, `${HOTEL} | QA-61290`]);
  expect(line.is_sure).toBe(false);
  expect(line.proposal.reasons.join()).toContain('It could also be from Hotel Lembayung');
});

test('a payout and interest are set aside, and a stranger gets no guess', async () => {
  const lines = await bank.receive(
    [DAY, 47_050, 'IBG CREDIT GHL EPAYMENTS SDN BHD'],
    [DAY, 1217, 'HIBAH'],
    [DAY, 77_701, 'DUITNOW ZULKARNAIN QWERTY'],
  );
  expect(lines.map(({ proposal }) => [proposal.kind, proposal.is_sure])).toEqual([
    ['aside', true],
    ['aside', false],
    ['unknown', false],
  ]);
});

test('two lines never get the same invoice, and the one that names it has it', async () => {
  const lines = await bank.receive(
    [DAY, 41_280, 'DUITNOW KAFE TEMPUA BIRU'],
    [DAY, 41_280, 'DUITNOW KAFE TEMPUA BIRU | QA-61205'],
    [DAY, 41_280, 'DUITNOW KAFE TEMPUA BIRU | QA-61205'],
  );
  expect(lines.map(short)).toEqual([
    ['50', true],
    ['05', true],
    ['', false],
  ]);
});

test('a payer is learnt from a match, and forgotten when that is undone', async () => {
  const text = 'INSTANT TRANSFER GOH CHEE KEONG | ikan';
  const [first, second] = await bank.receive([DAY, 1300, text], [DAY, 91_113, text]);
  const again = async () => (await bank.lines()).find(({ id }) => id === second.id);
  expect(second.is_sure).toBe(false);

  await ok(bank.match(first, { customer_id: cafe.id, amount_sen: 1300 }));
  expect(await again()).toMatchObject({
    is_sure: true,
    proposal: { reasons: ['GOH CHEE KEONG has paid for them before', expect.anything()] },
  });
  await ok(bank.undo(first));
  expect((await again()).is_sure).toBe(false);
});

test('a receipt that was typed is recognised once, whether before or after the line was proposed', async () => {
  const customer = await debtor('Kedai Ditaip Dahulu', [
    ['QB-70101', '2031-03-01', 55_510],
    ['QB-70102', '2031-03-02', 12_340],
  ]);
  const text = 'IBG CREDIT KEDAI DITAIP DAHULU | QB-70101';
  const [early] = await bank.receive([DAY, 55_510, text], [DAY, 55_510, text]);
  const entry_id = await ok(
    staff.api.rpc('record_receipt', {
      customer_id: customer.id,
      amount_sen: 55_510,
      method: 'bank-transfer',
    }),
  );

  expect(await ok(bank.confirm(early))).toBe(0);
  const [one, two] = (await bank.lines()).slice(-2);
  expect([one.proposal, two.proposal]).toMatchObject([
    { kind: 'recorded', entry_id, is_sure: true },
    { kind: 'receipt', is_sure: false },
  ]);
  expect(await ok(bank.confirm(one, two))).toBe(1);
  expect(await customer.dues()).toEqual([0, 12_340]);
});

test('a cheque is recognised by its number, though the bank gives no name', async () => {
  const customer = await debtor('Kedai Bayar Cek', []);
  const entry_id = await ok(
    staff.api.rpc('record_receipt', {
      customer_id: customer.id,
      amount_sen: 66_612,
      method: 'cheque',
      reference: 'MBB 204517',
      received_on: '2031-03-10',
    }),
  );
  const [line] = await bank.receive([DAY, 66_612, 'LOCAL CHQ DEP 204517']);
  expect(line.proposal).toMatchObject({ kind: 'recorded', entry_id, is_sure: true });
});
