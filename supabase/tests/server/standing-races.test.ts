import { beforeEach, expect, test } from 'vitest';
import { onMonday, runAt, skip, standingFor } from '../standing/scenes.ts';
import { backend } from '../support/backend.ts';
import { availableOf, newStocked } from '../support/pricing.ts';
import { ordersOf, outcome, withSettings } from '../support/scenes.ts';
import { inTurn } from './race.ts';

beforeEach(onMonday);

test('a late job that runs three times at once orders once, and reports once', async () => {
  const customer = await backend.newCustomer();
  await standingFor(customer);
  await backend.setClock('2031-03-04 10:00');

  const runs = await inTurn([customer], runAt, runAt, runAt);

  expect(runs.map(({ ordered, missed }) => `${ordered} ${missed}`).sort()).toEqual([
    '0 0',
    '0 0',
    '1 1',
  ]);
  expect(await ordersOf(customer)).toMatchObject([{ delivery_date: '2031-03-05' }]);
});

test('a skip that meets the job either stops the order or is refused', async () => {
  const customer = await backend.newCustomer();
  const { id } = await standingFor(customer);

  const [, late] = await inTurn([customer], runAt, () => skip(customer, id, '2031-03-04'));
  expect(outcome(late)).toBe('409 already_ordered');

  await backend.setClock('2031-03-03 15:00');
  await inTurn([customer], () => skip(customer, id, '2031-03-05'), runAt);
  expect(await ordersOf(customer)).toHaveLength(1);
});

test('two standing orders share what is left', async () => {
  await withSettings({ stock_rule: 'refuse' });
  const { packet } = await newStocked(5);
  const place = [];
  const customers = [await backend.newCustomer(), await backend.newCustomer()];
  for (const customer of customers) {
    const { id } = await standingFor(customer, { items: [{ ...packet, quantity: 3 }] });
    place.push(() => backend.serviceRole().rpc('place_standing_order', { id }));
  }

  const replies = await inTurn(customers, ...place);

  expect(replies.map(({ data }) => data)).toEqual([['ordered'], ['ordered']]);
  expect(await availableOf(packet)).toBe(0);
});
