import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { customers } from '../../customers/import/customers.schema.ts';
import { invoices } from '../../customers/import/invoices.schema.ts';
import { readTable } from './read.ts';

const read = (schema, ...lines) => readTable(new TextEncoder().encode(lines.join('\n')), schema);
const invoice = (date, balance = '10.00', number = 'IV-1') =>
  read(invoices, 'CODE;DOCNO;DOCDATE;OUTSTANDING', `300-K1;${number};${date};${balance}`);

describe('open invoices', () => {
  test('any day, spelled day first in any usual way, reads as that day', () => {
    const days = fc.date({
      min: new Date('2000-01-01'),
      max: new Date('2099-12-31'),
      noInvalidDate: true,
    });
    fc.assert(
      fc.property(days, (date) => {
        const iso = date.toISOString().slice(0, 10);
        const [year, month, day] = iso.split('-');
        const name = (locale, style) =>
          date.toLocaleString(locale, { month: style, timeZone: 'UTC' });
        const spellings = [
          iso,
          `${iso} 00:00:00`,
          `${year}${month}${day}`,
          `${year}/${month}/${day}`,
          `${day}/${month}/${year}`,
          `${Number(day)}.${Number(month)}.${year} 12:00 AM`,
          `${day}-${month}-${year.slice(2)}`,
          `${day}-${name('en', 'short')}-${year.slice(2)}`,
          `${Number(day)} ${name('ms', 'long')} ${year}`,
          `${name('en', 'long')} ${Number(day)}, ${year}`,
        ];
        for (const text of spellings) expect(invoice(text).rows[0]?.invoice_date, text).toBe(iso);
      }),
      { seed: 8, numRuns: 150 },
    );
  });

  test.each([
    ['11/18/2026', 'has the month first'],
    ['31/02/2026', 'is not a date'],
    ['3 Smarch 2026', 'is not a date'],
    ['46329', "is a spreadsheet's number for a day"],
  ])('the date %s is a problem', (date, message) => {
    expect(invoice(date)).toMatchObject({
      rows: [],
      problems: [{ line: 2, message: expect.stringContaining(message) }],
    });
  });

  test.each(['-1148.20', '(1,148.20)', '1148.20-', '1148,20 CR', '-RM1,148.20', '(RM 1148.2)'])(
    '%s is a credit',
    (balance) => expect(invoice('03/11/2026', balance).rows[0].due_sen).toBe(-114_820),
  );

  test('a credit note with no sign is read, with a warning', () => {
    expect(invoice('03/11/2026', '5.00', 'CN-7').problems).toEqual([
      { line: 2, message: expect.stringContaining('needs a minus sign'), isWarning: true },
    ]);
  });
});

describe('customers', () => {
  const list = (...rows) =>
    read(
      customers,
      'CODE,COMPANYNAME,AGENT,CREDITLIMIT,STATUS,BRANCHNAME,ADDRESS1,POSTCODE',
      ...rows,
    );

  test("the accounting system's marks and a spreadsheet's damage are understood", () => {
    expect(list('300-K1,Kafe,----,5000,S,Alor Setar,1 Jalan,5000').rows).toMatchObject([
      { agent: null, credit_limit_sen: 500_000, is_active: false, postcode: '05000' },
    ]);
  });

  test.each(['40000', '40.000', '40 000', '40000.00'])('%s is the postcode 40000', (text) => {
    expect(list(`300-K1,Kafe,,,,,1 Jalan,${text}`).rows[0].postcode).toBe('40000');
  });

  test('branches of one code must agree on its terms and differ in name', () => {
    const { problems } = list(
      '300-K1,Kafe,,5000,A,Bangsar,1 Jalan,59100',
      '300-k1,Kafe,,6000,A,Cheras,2 Jalan,56000',
      '300-K1,Kafe,,,A,bangsar,3 Jalan,59100',
    );

    expect(problems).toEqual([
      { line: 3, message: 'Credit limit of 300-k1 is "6000.00" here but "5000.00" on line 2.' },
      { line: 4, message: expect.stringContaining('also on line 2, with other'), isWarning: false },
    ]);
  });
});
