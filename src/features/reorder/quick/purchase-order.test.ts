import { expect, test } from 'vitest';
import { orderText } from './purchase-order';

/** Each row's cells start 150 points apart. */
const pageOf = (...rows) =>
  rows.flatMap((row, down) =>
    row.split('|').flatMap((text, across) =>
      text
        ? {
            text,
            left: across * 150,
            right: across * 150 + text.length * 5,
            top: down * 12,
            height: 10,
          }
        : [],
    ),
  );
const HEADINGS = 'Item|Description|Qty|UOM|Unit Price';

test('a table gives its goods and amounts over several pages, and none of its other figures', () => {
  const pages = [
    pageOf(
      '12 Jalan Ujian|PO No.|KM-27',
      'Date: 02/01/2027|Delivery Date: 08/01/2027',
      HEADINGS,
      '1|Karipap Ayam|3.00|CTN|142.80',
      '|Kentang',
    ),
    pageOf(HEADINGS, '2|Beef Topside|2.50|KG|36.50', '|Total|5.5||519.65', '3|Pay within|30|days'),
  ];
  expect(orderText(pages).split('\n')).toEqual([
    'PO number: KM-27',
    'Delivery on 08/01/2027',
    'Karipap Ayam Kentang x 3 CTN',
    'Beef Topside x 2.50 KG',
  ]);
});

test('with no table, every line is kept', () => {
  expect(orderText([pageOf('Please send', 'roti canai|2 ctn')])).toBe(
    'Please send\nroti canai 2 ctn',
  );
});
