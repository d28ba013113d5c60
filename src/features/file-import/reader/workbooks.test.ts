import { readFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { packaging } from '@/testing/workbooks';
import { customers } from '../../customers/import/customers.schema.ts';
import { invoices } from '../../customers/import/invoices.schema.ts';
import { catalogue } from '../../products/price-list/catalogue.schema.ts';
import { order } from '../../reorder/quick/order.schema.ts';
import { readTable } from './read.ts';

const said = ({ problems }) => problems.map(({ line, message }) => `${line} ${message}`).join('\n');

function save(bookType, rows, extras = {}) {
  const sheet = Object.assign(utils.aoa_to_sheet(rows), extras);
  return new Uint8Array(write(utils.book_new(sheet), { bookType, type: 'array' }));
}

describe.each(['xlsx', 'xls', 'ods'])('a workbook saved as %s', (type) => {
  test('gives its text, dates and amounts', () => {
    const bytes = save(type, [
      ['CODE', 'DOCNO', 'DOCDATE', 'OUTSTANDING'],
      ['包子-é', '007', { t: 'n', v: 46329, z: 'mm/dd/yyyy' }, -148.2],
    ]);
    expect(readTable(bytes, invoices)).toMatchObject({
      rows: [
        {
          customer_code: '包子-é',
          invoice_number: '007',
          invoice_date: '2026-11-03',
          due_sen: -14_820,
        },
      ],
      problems: [],
    });
  });

  test('is refused when cut short', () => {
    const bytes = save(type, [
      ['Code', 'Qty'],
      ['A', 1],
    ]);
    expect(said(readTable(bytes.subarray(0, 900), order))).toContain('damaged');
  });
});

test.each(['xlsx', 'xls'])('a hidden sheet of an %s is passed over', (bookType) => {
  const book = utils.book_new();
  for (const code of ['Old', 'New']) {
    utils.book_append_sheet(
      book,
      utils.aoa_to_sheet([
        ['Code', 'Qty'],
        [code, 1],
      ]),
      code,
    );
  }
  utils.book_set_sheet_visibility(book, 'Old', 1);
  const bytes = new Uint8Array(write(book, { bookType, type: 'array' }));
  expect(readTable(bytes, order).rows).toMatchObject([{ code: 'New' }]);
});

test('a zip of something else is refused', () => {
  expect(said(readTable(zipSync({ 'a.txt': strToU8('a') }), order))).toContain('not a workbook');
});

describe('what the sheet shows', () => {
  const sample = (name, schema) => readTable(readFileSync(`e2e/files/${name}`), schema);
  const warning = (line, text) => ({
    line,
    message: expect.stringContaining(text),
    isWarning: true,
  });

  test('a cell with a value and an inline string is read once', () => {
    expect(sample('order-inline-with-value.xlsx', order).rows).toMatchObject([{ quantity: 3 }]);
  });

  test.each(['xlsx', 'xls', 'ods'])('a merged cell of an %s counts on each of its rows', (type) => {
    expect(sample(`catalogue-merged-group.${type}`, catalogue)).toMatchObject({
      rows: Array(3).fill({ stock_group: 'FG_FROZEN_SNACKS', brand: 'Jenama Uji' }),
      problems: [],
    });
  });

  test('a line merged over several rows is never ordered twice', () => {
    const merges = ['A1:A2', 'A3:A5', 'B3:B5'].map(utils.decode_range);
    const rows = [['Code', 'Qty'], [null, '(RM)'], ['A', 2], [], [null, null, 'Urgent']];
    expect(readTable(save('xlsx', rows, { '!merges': merges }), order)).toMatchObject({
      rows: [{ line: 3, quantity: 2 }],
      problems: [{ line: 5, message: expect.stringContaining('nothing of its own') }],
    });
  });

  test.each(['xlsx', 'xls', 'ods'])('a hidden row of an %s is pointed out', (type) => {
    expect(sample(`order-hidden-row.${type}`, order)).toMatchObject({
      rows: [{ quantity: 3 }, { quantity: 24 }, { quantity: 10 }],
      problems: [warning(3, 'hidden')],
    });
  });

  test.each([
    [1, '"SR-"00', 'SR-01'],
    [1.1, '0.00', '1.10'],
    [300001, '000\\-000', '300-001'],
    [120, '00000;@', '00120'],
    [9555123456789, 'General', '9555123456789'],
  ])('the code %d in the format %s is %s, and an amount stays exact', (v, z, code) => {
    const bytes = save('xlsx', [
      ['CODE', 'UOM', 'PRICETAG', 'STOCKVALUE'],
      [{ t: 'n', v, z }, 'PKT', 'P', { t: 'n', v: 12.55, z: '"RM"0' }],
    ]);
    expect(readTable(bytes, catalogue).rows).toMatchObject([{ code, price_sen: 1255 }]);
  });

  test('a formula with no saved value is named as one', () => {
    const reading = sample('catalogue-formula-uncached.xlsx', catalogue);
    expect(reading.rows).toMatchObject([{ price_sen: 1000 }]);
    expect(said(reading)).toMatch(/^3 Price "=E2\*12" is a formula with no saved value/);
  });

  test('an order form gives the lines that have a quantity, and notes the others', () => {
    expect(sample('order-form-blank-quantities.csv', order)).toMatchObject({
      rows: [{ code: '00120', quantity: 3 }],
      problems: [],
      notes: [{ line: 3, message: 'Left out for having no quantity: lines 3, 4.' }],
    });
    expect(said(readTable(strToU8('Code,Qty\nA,\nB,-'), order))).toContain('Every row was left');
    expect(said(readTable(strToU8('Code,Qty\nA,0.5\nB,-1'), order))).toMatch(/^2 .*\n3 Quantity/);
  });

  test('of two e-mail addresses the first is kept, with a warning', () => {
    expect(sample('customers-two-emails.xlsx', customers)).toMatchObject({
      rows: [{ email: 'a@uji.example' }],
      problems: [warning(2, '"a@uji.example; b@uji.example" has several addresses')],
    });
    const list = 'CODE,COMPANYNAME,EMAIL\nA,Kafe,Ali <ali@uji.example>\nB,Kedai,tiada';
    expect(readTable(strToU8(list), customers)).toMatchObject({
      rows: [{ email: 'ali@uji.example' }, { email: 'tiada' }],
      problems: [warning(3, 'not an address')],
    });
  });
});

describe('a small file that holds too much', () => {
  const zip = (parts) => zipSync(parts, { level: 1 });
  const xlsx = (rows) =>
    zip({
      ...packaging(['Order'], '<si><t>Code</t></si><si><t>Qty</t></si>'),
      'xl/worksheets/1.xml': Buffer.from(
        `<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>${rows}</sheetData></worksheet>`,
      ),
    });
  const longCell = (length) => xlsx(`<row><c t="str"><v>${'x'.repeat(length)}</v></c></row>`);
  const oneColumn = (letters, count) =>
    xlsx(
      Array.from(
        { length: count },
        (_, n) => `<row><c r="${letters}${n + 2}"><v>1</v></c></row>`,
      ).join(''),
    );
  const repeated =
    '<table:table><table:table-row table:number-rows-repeated="99000"><table:table-cell table:number-columns-repeated="130"><text:p>1</text:p></table:table-cell></table:table-row></table:table>';

  // None is a whole workbook, so only a refusal made before parsing gives the message.
  test.each([
    ['one huge cell', `<c><v>${'x'.repeat(10_000_000)}`, '32,767 characters'],
    ['millions of cells', '<c/>'.repeat(3_000_001) + '<row>', '3,000,000 cells'],
    ['a far-right column', '<c r="SF2"><v>1</v></c></row>'.repeat(7000), '3,000,000 cells'],
    ['an ODS cell repeated millions of times', `${repeated}<end>`, '3,000,000 cells'],
  ])('%s is refused unparsed', (_, xml, message) => {
    const part = xml.startsWith('<table') ? 'content.xml' : 'xl/worksheets/1.xml';
    expect(said(readTable(zip({ [part]: Buffer.from(xml) }), order))).toContain(message);
  });

  test('a cell may be as long as Excel allows, and no longer', () => {
    expect(said(readTable(longCell(32_767), order))).not.toContain('32,767');
    expect(said(readTable(longCell(32_768), order))).toContain('32,767 characters');
  });

  test('a far-right column counts the blanks before it', () => {
    expect(said(readTable(oneColumn('SF', 7000), order))).toMatch(/^1 .* 3,000,000 cells[^\n]*$/);
    const csv = `Code,Qty\n${`${','.repeat(499)}1\n`.repeat(7000)}`;
    expect(said(readTable(strToU8(csv), order))).toContain('3,000,000 cells');
  });

  test('no more than 1,000 problems are listed', () => {
    const { problems } = readTable(oneColumn('B', 3000), order);
    expect(problems).toHaveLength(1001);
    expect(problems.at(-1).message).toContain('Only the first 1,000');
  });
});
