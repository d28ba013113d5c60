import { expect, test } from 'vitest';
import { corrected, correctionsOf } from './corrections';
import { previewOf, withChoice } from './preview';
import { readList } from './read-line';

const options = ['PKT', 'CTN'].map((uom) => ({ code: 'A', uom }));
const check = (list) =>
  readList(list).map((line) =>
    previewOf(line, { options, match: { code: 'A', uom: 'PKT', basis: 'named' } }),
  );

test('corrections follow their lines, and go with a line that is rewritten', () => {
  const lines = check('pau 2\npau 2\nsatay 3\nroti 4');
  Object.assign(lines[1], { chosen: options[1], quantity: '24' });
  lines[2].chosen = undefined;
  lines[3].quantity = '9';

  const again = corrected(check('satay 3\nroti 5\npau 2\npau 2'), correctionsOf(lines));
  expect(again.map(({ chosen, quantity }) => [chosen?.uom, quantity])).toEqual([
    [undefined, '3'],
    ['PKT', '5'],
    ['PKT', '2'],
    ['CTN', '24'],
  ]);
});

test('a count never becomes a weight, nor a weight a count, when the size is changed', () => {
  const loose = { code: 'A', uom: 'KG', is_loose: true };
  const [counted, weighed] = check('prawns 3\nprawns 2.5 kg');

  expect(withChoice({ ...counted, quantity: '4' }, loose).quantity).toBe('');
  expect(withChoice(weighed, loose).quantity).toBe('2.5');
  expect(withChoice(withChoice(weighed, loose), options[0]).quantity).toBe('');
});
