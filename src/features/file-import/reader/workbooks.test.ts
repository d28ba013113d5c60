import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { invoices } from '../../customers/import/invoices.schema.ts';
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
