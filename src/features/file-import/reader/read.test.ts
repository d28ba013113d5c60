import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { toCsv } from '../../../lib/csv.ts';
import { plainMoney } from '../../../lib/money.ts';
import { catalogue } from '../../products/price-list/catalogue.schema.ts';
import { order } from '../../reorder/quick/order.schema.ts';
import { packaging } from '@/testing/workbooks';
import { readTable } from './read.ts';

const SEEDED = { seed: 20261201, numRuns: 150 };
const HEAD = ['CODE', 'DESCRIPTION', 'UOM', 'PRICETAG', 'STOCKVALUE'];
const read = (...lines) => readTable(strToU8([HEAD.join(), ...lines].join('\n')), catalogue);
const prices = (...cells) => read(...cells.map((cell, n) => `A${n},Kuih,PKT,P_Agent,"${cell}"`));
const said = ({ problems }) => problems.map(({ line, message }) => `${line} ${message}`).join('\n');

describe('prices', () => {
  test.each([
    [
      ['RM 1,234.50', 'rm8', '12.5 MYR', '1.25e1', '7.90000000'],
      [123450, 800, 1250, 1250, 790],
    ],
    [
      ['1.234,50', '1 234,5', '1.234'],
      [123450, 123450, 123400],
    ],
    [
      ['12.50', '1,234'],
      [1250, 123400],
    ],
  ])('%j', (cells, sen) => {
    const reading = prices(...cells);
    expect(reading.rows.map((row) => row.price_sen)).toEqual(sen);
    expect(reading.problems).toEqual([]);
  });

  test('a half sen rounds up, where a float would round down, and is flagged', () => {
    const reading = prices('2.50', '1.005');
    expect(reading.rows[1]).toMatchObject({ price_sen: 101, rounded_from: '1.005' });
    expect(reading.problems).toMatchObject([{ line: 3, isWarning: true }]);
  });

  test.each(['1,234', '1.234', '0', '-5', '(5.00)', 'USD 5', '12.5.0', 'NaN', '', '1e99', '5%'])(
    '"%s" is refused on its line',
    (cell) => expect(prices(cell)).toMatchObject({ rows: [], problems: [{ line: 2 }] }),
  );
});

test.each([
  [['A,Kuih,PKT,P,1,234.50'], '2 The line has 6 values'],
  [['A,"Kuih,PKT,P,1', 'B,Roti,PKT,P,1'], '2 A quotation mark'],
  [['A,"Two\nlines",PKT,P,1', '', 'B,Roti,,P,1'], '5 Size is empty'],
  [['A,Kuih,PKT,P,1', 'a,Kuih,pkt,P,2'], '3 a PKT P is also on line 2 at a different price'],
  [['A,Kuih,PKT,P,1', 'A,Roti,CTN,P,2'], '3 Description of A is "Roti" here but "Kuih" on line 2'],
  [['9.55E+12,Kuih,PKT,P,1'], '2 Code "9.55E+12" has been turned into a rounded number'],
  [[`A,${'x'.repeat(201)},PKT,P,1`], 'is longer than 200 characters'],
  [['A,#REF!,PKT,P,1'], 'spreadsheet error'],
  [[], '1 The file has no rows'],
])('a fault is named with its line: %#', (lines, message) => {
  expect(said(read(...lines))).toContain(message);
});

test('titles, totals and repeated headings are noted', () => {
  const text = 'My order\n\nCode,Qty\n007,2\nCode,Qty\nGrand Total,2';
  expect(readTable(strToU8(text), order)).toMatchObject({
    rows: [{ line: 4, code: '007', uom: null, quantity: 2 }],
    problems: [],
    notes: [{ line: 1 }, { line: 5 }, { line: 6 }],
  });
});

test('unknown or doubtful headings can be mapped by hand', () => {
  const bytes = strToU8('Barang;Qty;Kuantiti\n007;2;3');
  expect(said(readTable(bytes, order))).toMatch(/Quantity could be .*\n.*found for Code/);
  expect(readTable(bytes, order, { mapping: { code: 0, quantity: 2 } }).rows).toMatchObject([
    { code: '007', quantity: 3 },
  ]);
});

test.each([
  ['Caf\xe9 \x96 au lait', 'Café – au lait'],
  ['\xb0\xfc\xd7\xd3', '包子'],
])('an old code page is read, and the guess is shown: %#', (raw, description) => {
  const bytes = Buffer.from(`${HEAD.join()}\nA,${raw},PKT,P,1`, 'latin1');
  expect(readTable(bytes, catalogue)).toMatchObject({
    rows: [{ description }],
    problems: [{ line: 2, isWarning: true }],
  });
});

test.each([
  ['Cr\xe8me Br\xfbl\xe9e', 'Crème Brûlée'],
  ['\xb4\xba\xbe\xed Spring Roll', '春卷 Spring Roll'],
])('one name far down a long list shows its code page: %#', (raw, description) => {
  const plain = Array.from({ length: 15_000 }, (_, n) => `A${n},Kuih,PKT,P,1`);
  const text = [HEAD.join(), ...plain, `B,${raw},PKT,P,1`].join('\r\n');
  const { rows, problems } = readTable(Buffer.from(text, 'latin1'), catalogue);
  expect(rows.at(-1).description).toBe(description);
  expect(problems).toMatchObject([{ line: 15_002, isWarning: true }]);
});

test('a Chinese name on each of its price rows is read as Chinese', () => {
  const lines = Array.from({ length: 10 }, (_, n) => `A,\xb0\xfc\xd7\xd3,PKT,P${n},1`);
  const { rows } = readTable(Buffer.from([HEAD.join(), ...lines].join('\n'), 'latin1'), catalogue);
  expect(rows).toMatchObject(Array(10).fill({ description: '包子' }));
});

test('a stray zero byte does not make a list binary, as a picture is', () => {
  expect(read('A,Ku\0ih,PKT,P,1').rows).toMatchObject([{ description: 'Kuih' }]);
  const picture = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\xff', 'latin1');
  expect(said(readTable(picture, order))).toContain('not text');
});

test('files past the limits, and workbooks cut short, are refused', () => {
  const refusal = (bytes) => said(readTable(bytes, order));
  expect(refusal(new Uint8Array(20 * 1024 * 1024 + 1))).toContain('20 MB');
  expect(refusal(strToU8(`Code,Qty\n${'A,1\n'.repeat(100_001)}`))).toContain('100,000 rows');
  expect(refusal(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1))).toContain('.xls');
});

describe('XLSX', () => {
  const words = (...cells) =>
    cells.map((t) => `<c t="inlineStr"><is><t>${t}</t></is></c>`).join('');
  const sheet = (rows) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  const workbook = (rows, level = 6) =>
    zipSync(
      {
        ...packaging(
          ['Cover', 'Prices'],
          '<si><r><t>Roti </t></r><r><t>&amp; &#127859;</t></r></si>',
        ),
        'xl/worksheets/1.xml': sheet(`<row>${words('Read me')}</row>`),
        'xl/worksheets/2.xml': sheet(`<row r="3">${words(...HEAD)}</row>${rows}`),
      },
      { level },
    );
  const row = (style, price) =>
    `<row><c s="${style}"><v>120</v></c><c t="s"><v>0</v></c>${words('PKT', 'P')}<c><f>1+1</f><v>${price}</v></c></row>`;

  test('the first suitable sheet is read as it is shown', () => {
    const reading = readTable(
      workbook(row(1, '8.1999999999999993') + row(0, '1.234') + row(2, '1')),
      catalogue,
    );
    expect(reading.rows).toMatchObject([
      { line: 4, code: '00120', description: 'Roti & 🍳', price_sen: 820 },
      { line: 5, code: '120', price_sen: 123 },
    ]);
    expect(said(reading)).toMatch(/^5 Price 1.234 was rounded.*\n6 Code .* into a date/);
  });

  test('a zip that would inflate hugely, or is cut short, is refused', () => {
    const zip = Buffer.from(workbook(row(0, '1'), 0));
    expect(said(readTable(zip.subarray(0, 300), catalogue))).toContain('damaged');
    zip.writeUInt32LE(2 ** 30, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(said(readTable(zip, catalogue))).toContain('too large once unpacked');
  });
});

describe('properties', () => {
  const description = fc
    .string({ unit: fc.constantFrom(...'ab ,;"|\t\n=-é包🍳'), maxLength: 12 })
    .map((text) => `${text}z`.trim());
  const items = fc.array(fc.tuple(description, fc.integer({ min: 1, max: 100_000_000 })), {
    minLength: 1,
    maxLength: 8,
  });
  const tableOf = (list, money) => [
    HEAD,
    ...list.map(([text, sen], n) => [`00${n}`, text, 'PKT', 'P_Agent', money(sen)]),
  ];
  const expectRows = (bytes, list) =>
    void expect(readTable(bytes, catalogue)).toMatchObject({
      rows: list.map(([text, sen], n) => ({ code: `00${n}`, description: text, price_sen: sen })),
      problems: [],
    });
  const grouped = (sen) => plainMoney(sen).replace(/\B(?=(\d{3})+\.)/g, ',');
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    title: fc.constantFrom('', 'Prices; December, 2026\n\n'),
    money: fc.constantFrom(
      plainMoney,
      (sen) => `RM ${grouped(sen)}`,
      (sen) => grouped(sen).replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')),
    ),
    encode: fc.constantFrom(
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(text, 'utf16le').swap16(),
    ),
  });

  test('however a list is saved, it gives the same rows', () => {
    fc.assert(
      fc.property(items, saving, (list, { title, money, encode, ...dialect }) =>
        expectRows(encode(title + Papa.unparse(tableOf(list, money), dialect)), list),
      ),
      SEEDED,
    );
  });

  test('what the app writes, it reads back', () => {
    fc.assert(
      fc.property(items, (list) => expectRows(strToU8(toCsv(tableOf(list, plainMoney))), list)),
      SEEDED,
    );
  });

  test('every line is a row, a problem or a note', () => {
    const cell = fc.constantFrom('', 'A', 'PKT', '1', '1,5', '1.234', 'Total', '#N/A');
    const lines = fc.array(fc.array(cell, { maxLength: 6 }).map((cells) => `${cells.join()}1`));
    fc.assert(
      fc.property(lines, (body) => {
        const { rows, problems, notes } = read(...body);
        const named = [...rows, ...problems, ...notes].map(({ line }) => line);
        body.forEach((_, index) => expect(named).toContain(index + 2));
      }),
      SEEDED,
    );
  });

  test('any bytes give rows or a problem, and never a crash', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('', 'PK\x03\x04', 'Code,Qty\n'),
        fc.uint8Array(),
        (start, rest) => {
          const { rows, problems } = readTable(Buffer.concat([Buffer.from(start), rest]), order);
          expect(rows.length + problems.length).toBeGreaterThan(0);
        },
      ),
      SEEDED,
    );
  });
});
