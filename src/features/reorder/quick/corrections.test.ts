import { expect, test } from 'vitest';
import { corrected, correctionsOf, rewritten } from './corrections';
import { previewOf, withChoice } from './preview';

const options = ['PKT', 'CTN'].map((uom) => ({ code: 'A', uom }));
function wantedIn(text) {
  const [query, amount, unit] = text.split(' ');
  return { text, query, ...(unit ? { grams: amount * 1000 } : { quantity: Number(amount) }) };
}
const check = (list) =>
  list
    .split('\n')
    .map((text) =>
      previewOf(wantedIn(text), { options, match: { code: 'A', uom: 'PKT', basis: 'named' } }),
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

test('rewording an item changes that item alone', () => {
  expect(rewritten('pau 2, pau 2 esok', { text: 'pau 2', at: 7 }, '$& kaya 3')).toBe(
    'pau 2, $& kaya 3 esok',
  );
});

test('a count never becomes a weight, nor a weight a count, when the size is changed', () => {
  const loose = { code: 'A', uom: 'KG', is_loose: true };
  const [counted, weighed] = check('prawns 3\nprawns 2.5 kg');

  expect(withChoice({ ...counted, quantity: '4' }, loose).quantity).toBe('');
  expect(withChoice(weighed, loose).quantity).toBe('2.5');
  expect(withChoice(withChoice(weighed, loose), options[0]).quantity).toBe('');
});
