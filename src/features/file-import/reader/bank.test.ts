import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '../../bank/file/lines.ts';
import { readTable } from './read.ts';
import { bank } from '../../bank/file/bank.schema.ts';

const read = (text, answers?) => readTable(new TextEncoder().encode(text), bank, { answers });
const moved = (reading) => reading.rows.map(({ date, amount_sen }) => [date, amount_sen]);
const said = (reading) =>
  reading.problems.map(({ line, message }) => `${line}: ${message}`).join('\n');
const sample = (name) => readFileSync(`docs/samples/${name}`, 'utf8');
const TWO = [
  ['2026-11-16', 120_050],
  ['2026-11-17', -30_000],
];

test.each([
  [
    'titles, named months, RM and a name column',
    '\ufeffAccount statement\nAccount,5140\nPeriod,November\nTransaction Date,Transaction Description 1,Transaction Description 2,Beneficiary/ Biller Name,Transaction Amount: Cash-in (RM),Transaction Amount: Cash-out (RM)\n16 Nov 2026,IBG,INV 1,KAFE A*,"RM 1,200.50",\n17 Nov 2026,FEE,,,,RM 300.00',
  ],
  [
    'sides in brackets, and a sign after the balance',
    'Date,Description,Amount (DR),Amount (CR),Balance\n16-11-2026,A,-,"1,200.50","1,000.50+"\n17-11-2026,B,300.00,-,700.50+',
  ],
  ['signed amounts', 'Date,Description,Amount\n16/11/2026,A,1200.50\n17/11/2026,B,(300.00)'],
  [
    'CR and DR after the amount',
    'Date,Description,Amount\n16/11/2026,A,1200.50 CR\n17/11/2026,B,300.00DR',
  ],
  ['only CR marked', 'Date,Description,Amount\n16/11/2026,A,1200.50 CR\n17/11/2026,B,300.00'],
  [
    'a column of sides',
    'Date,Description,Amount,DR/CR\n16/11/2026,A,1200.50,C\n17/11/2026,B,300.00,D',
  ],
  [
    'codes that the balances explain',
    'Date,Description,Amount,Type,Balance\n,Opening balance,,,0.00\n16/11/2026,A,1200.50,2,1200.50\n17/11/2026,B,300.00,1,900.50',
  ],
  [
    'bare amounts after an opening balance',
    'Date,Description,Amount,Balance\n15/11/2026,BALANCE B/F,,-200.00\n16/11/2026,A,1200.50,1000.50\n17/11/2026,B,300.00,700.50',
  ],
  [
    'a balance brought forward in the column of credits',
    'Date,Description,Credit,Debit\n15/11/2026,BALANCE B/F,900.00,\n16/11/2026,A,1200.50,\n17/11/2026,B,,-300.00',
  ],
  [
    'a footer that counts the lines',
    'Date,Description,Credit,Debit\n16/11/2026,A,1200.50,\n17/11/2026,B,,300.00\nTotal Credit : 1 item,,1200.50,',
  ],
  ['the month first', 'Date,Description,Credit,Debit\n11/16/2026,A,1200.50,\n11/17/2026,B,,300.00'],
  [
    'a footer, and zeros for blanks',
    'Tarikh;Keterangan;Debit;Kredit;Baki\n16.11.26;A;0,00;1.200,50;1.200,50\n17.11.26;B;300,00;0,00;900,50\nTotal debit;;300,00;;\nClosing balance;;;;900,50\nEnd of statement;;;;',
  ],
])('reads %s', (_, text) => {
  const reading = read(text);
  expect(said(reading)).toBe('');
  expect(moved(reading)).toEqual(TWO);
});

test('asks about a debit with a minus among debits with none', () => {
  const file = 'Date,Description,Debit,Credit\n16/11/2026,REVERSAL,-1200.50,\n17/11/2026,B,300.00,';
  expect(read(file).rows).toEqual([]);
  expect(moved(read(file, { minus: 'in' }))).toEqual(TWO);
});

test('joins the columns of text, and a text that runs on to the next row', () => {
  const { rows } = read(
    'Date,Description,Sender,Reference,Credit\n16/11/2026,IBG,KAFE A,INV 1,5.00\n,and INV 2,,,',
  );
  expect(linesOf(rows)).toEqual([
    {
      date: '2026-11-16',
      amount_sen: 500,
      text: 'IBG | KAFE A | INV 1 | and INV 2',
      payer: 'KAFE A',
      balance_sen: null,
    },
  ]);
});

test.each([
  [
    'day and month',
    'Date,Description,Credit\n01/02/2026,A,5.00\n03/02/2026,B,6.00',
    { dates: 'monthFirst' },
    [
      ['2026-01-02', 500],
      ['2026-03-02', 600],
    ],
  ],
  [
    'amounts with no side',
    'Date,Description,Amount\n16/11/2026,A,5.00',
    { bare: 'out' },
    [['2026-11-16', -500]],
  ],
  [
    'codes with no balances',
    'Date,Description,Amount,Type\n16/11/2026,A,1200.50,2\n17/11/2026,B,300,1',
    { 'code 2': 'in', 'code 1': 'out' },
    TWO,
  ],
  [
    'the oldest of bare amounts',
    'Date,Description,Amount,Balance\n16/11/2026,A,1200.50,2000.00\n17/11/2026,B,300.00,1700.00',
    { first: 'in' },
    TWO,
  ],
  [
    'a debit that raises the balance',
    'Date,Description,Debit,Credit,Balance\n16/11/2026,A,1200.50,,2000.00\n17/11/2026,B,,300.00,1700.00',
    { balance: 'amounts' },
    TWO,
  ],
])('asks about %s, and reads nothing until it is told', (_, text, answers, expected) => {
  const asked = read(text);
  expect(asked.rows).toEqual([]);
  expect(asked.questions.map(({ id }) => id)).toEqual(Object.keys(answers));
  expect(asked.problems).toHaveLength(asked.questions.length);

  const told = read(text, answers);
  expect(said(told)).toBe('');
  expect(moved(told)).toEqual(expected);
});

test.each([
  [
    'a missing line',
    sample('bank.csv').replace(/^17.*\n/m, ''),
    '4: The balance is RM41,729.80, but the lines lead to RM41,317.30.',
  ],
  [
    'a wrong closing balance',
    `${sample('bank.csv')},Closing balance,,,,1.00`,
    '9: The balance is RM1.00',
  ],
  [
    'both sides at once',
    'Date,Debit,Credit\n16/11/2026,1.00,2.00',
    '2: The line has both money in and money out.',
  ],
  [
    'no amount',
    'Date,Description,Credit\n16/11/2026,A,\n17/11/2026,B,1.00',
    '2: The line has no amount.',
  ],
  ['no year', 'Date,Description,Credit\n16/11,A,1.00', '2: Date "16/11" has no year.'],
  [
    'dates both ways',
    'Date,Credit\n16/11/2026,1.00\n17/11/2026,1.00\n11/18/2026,1.00',
    '4: Date "11/18/2026" has its day and month the other way',
  ],
  ['no amounts column', 'Date,Description\n16/11/2026,A', 'No column was found for the amounts.'],
  ['too many lines', `Date,Credit\n${'16/11/2026,1.00\n'.repeat(5001)}`, 'more than 5,000 lines'],
  [
    'MT940 that does not add up',
    sample('bank.mt940').replace('412,50', '412,60'),
    'do not add up to its closing balance',
  ],
  ['MT940 that is cut short', sample('bank.mt940').replace(/:62F[^]*/, ''), 'damaged or cut short'],
  ['MT940 in dollars', sample('bank.mt940').replaceAll('MYR', 'USD'), 'is in USD'],
])('names %s', (_, text, message) => {
  expect(said(read(text))).toContain(message);
});

test.each([
  ['alone', (text) => text],
  [
    'in its envelope, from Windows',
    (text) =>
      `{1:F01BANKMYKL}{2:I940}{4:\n${text.replace(/-\n$/, '-}{5:}')}`.replaceAll('\n', '\r\n'),
  ],
])('MT940 %s gives the same movements and balances as the same days in CSV', (_, dress) => {
  const figures = (rows) =>
    linesOf(rows).map(({ date, amount_sen, balance_sen }) => [date, amount_sen, balance_sen]);
  const reading = read(dress(sample('bank.mt940')));
  expect(said(reading)).toBe('');
  expect(figures(reading.rows)).toEqual(figures(read(sample('bank.csv')).rows).slice(0, 3));
  expect(reading.rows[0]).toMatchObject({
    text: 'IBG CREDIT HOTEL IBARAT PERMAI S INV-07712,18,33',
    account: '514012345678',
  });
});

test('any statement, in any of these layouts and either way up, comes out oldest first with its balances', () => {
  const money = (sen) =>
    `${sen < 0 ? '-' : ''}${Math.trunc(Math.abs(sen) / 100)}.${String(Math.abs(sen) % 100).padStart(2, '0')}`;
  const layouts = [
    ['Debit,Credit', (sen) => (sen < 0 ? `${money(-sen)},` : `,${money(sen)}`)],
    ['Amount', (sen) => `${money(Math.abs(sen))} ${sen < 0 ? 'DR' : 'CR'}`],
    ['Amount,D/C', (sen) => `${money(Math.abs(sen))},${sen < 0 ? 'D' : 'C'}`],
  ];
  const movement = fc.tuple(
    fc.integer({ min: 13, max: 16 }),
    fc.integer({ min: -9e6, max: 9e6 }).filter((sen) => Math.abs(sen) > 999),
  );
  const movements = fc.uniqueArray(movement, {
    minLength: 1,
    selector: ([, sen]) => Math.abs(sen),
  });
  fc.assert(
    fc.property(
      movements,
      fc.constantFrom(...layouts),
      fc.boolean(),
      (some, [headings, cells], isNewestFirst) => {
        let balance_sen = 12_345;
        const lines = some
          .toSorted(([a], [b]) => a - b)
          .map(([day, amount_sen], at) => ({
            date: `2026-11-${day}`,
            amount_sen,
            text: `Line ${at}`,
            payer: null,
            balance_sen: (balance_sen += amount_sen),
          }));
        const rows = lines.map(
          (line) =>
            `${line.date.slice(8)}/11/2026,${line.text},${cells(line.amount_sen)},${money(line.balance_sen)}`,
        );
        const reading = read(
          [`Date,Description,${headings},Balance`, ...(isNewestFirst ? rows.reverse() : rows)].join(
            '\n',
          ),
        );
        expect(said(reading)).toBe('');
        expect(linesOf(reading.rows)).toEqual(lines);
      },
    ),
    { seed: 940, numRuns: 150 },
  );
});
