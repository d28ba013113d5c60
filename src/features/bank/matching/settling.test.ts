import { expect, test } from 'vitest';
import { newShare } from './line';
import { settle } from './settling';

const INVOICES = [
  { order_number: 1, due_sen: 10_050 },
  { order_number: 2, due_sen: 20_000 },
];
const RECEIPTS = [{ id: 7, amount_sen: 4000 }];
const settled = (sen, ticks) =>
  settle({ ...newShare({ id: 'c', name: 'Kafe' }), ...ticks }, sen, INVOICES, RECEIPTS);
const posted = (amount_sen, orders, write_off_sen = 0) => ({
  customer_id: 'c',
  amount_sen,
  orders,
  write_off_sen,
});

test.each([
  [10_050, { orders: [1] }, [posted(10_050, [1])], 'exactly'],
  [10_000, { orders: [1] }, [posted(10_000, [1])], 'leaves RM0.50 owing'],
  [10_000, { orders: [1], writesOff: true }, [posted(10_000, [1], 50)], 'RM0.50 to be written off'],
  [10_000, { orders: [1, 2], writesOff: true }, [posted(10_000, [1, 2])], 'leaves RM200.50 owing'],
  [11_000, { orders: [1, 99] }, [posted(11_000, [1])], 'the other RM9.50 goes on account'],
  [4000, { receipts: [7], orders: [1] }, [{ entry_id: 7 }], 'nothing new is posted'],
  [5000, { receipts: [7] }, [{ entry_id: 7 }, posted(1000, [])], 'RM10.00 goes on account'],
])('%i sen with %j', (sen, ticks, parts, outcome) => {
  expect(settled(sen, ticks)).toMatchObject({
    parts,
    isSound: true,
    outcome: expect.stringContaining(outcome),
  });
});

test('a share of nothing, or one below its ticked receipts, cannot be confirmed', () => {
  expect([settled(0, {}).isSound, settled(3999, { receipts: [7] }).isSound]).toEqual([
    false,
    false,
  ]);
});
