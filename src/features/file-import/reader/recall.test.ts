import { expect, test } from 'vitest';
import { recall } from './recall.ts';

const choice = {
  headings: ['Barang', 'Qty', 'Unit'],
  mapping: { code: 0, quantity: 1, uom: null },
};

test('a choice follows its headings when the columns move, and keeps out what was passed over', () => {
  const file = {
    headings: ['Unit', 'New', 'Qty', 'Barang'],
    mapping: { code: null, quantity: 2, uom: 0 },
  };
  expect(recall(choice, file)).toEqual({ code: 3, quantity: 2, uom: null });
});

test('a column that the earlier file lacked is recognised as usual', () => {
  const file = {
    headings: ['Barang', 'Qty', 'Size'],
    mapping: { code: null, quantity: 1, uom: 2 },
  };
  expect(recall(choice, file)).toEqual({ code: 0, quantity: 1, uom: 2 });
});

test('it is not applied to another layout, nor to a heading that now stands twice', () => {
  const mapping = { code: 0, quantity: 1, uom: null };
  expect(recall(choice, { headings: ['Code', 'Qty'], mapping })).toBeUndefined();
  expect(
    recall(choice, { headings: ['Code', 'Qty', 'Barang', 'Barang'], mapping }),
  ).toBeUndefined();
});

test('in the same layout it goes by place, so blank and repeated headings can be told apart', () => {
  const headings = ['', 'Qty', 'Qty'];
  const mapping = { code: 0, quantity: 2 };
  expect(
    recall({ headings, mapping }, { headings, mapping: { code: null, quantity: null } }),
  ).toEqual(mapping);
});
