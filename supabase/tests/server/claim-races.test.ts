import { beforeEach, expect, test } from 'vitest';
import { approve, credit, deliveredOrder, packets } from '../claims/scenes.ts';
import { staff } from '../support/accounts.ts';
import { ok } from '../support/harness.ts';
import { creditOf, outcome, withSettings } from '../support/scenes.ts';
import { inTurn, outcomes, race, times } from './race.ts';

beforeEach(() => withSettings({ claim_days: 3 }));

test('claims sent together take no more than the line holds', async () => {
  const { claim } = await deliveredOrder();

  const replies = await race('claims', () => times(5, () => claim([packets(4)])));

  expect(outcomes(replies)).toEqual(['200', '200', ...Array(3).fill('409 exceeds_line')]);
});

test('a claim is decided once', async () => {
  const { customer, claim } = await deliveredOrder();
  const id = await ok(claim([packets(4)]));

  const replies = await inTurn(
    [customer],
    () => approve(id),
    () => approve(id),
    () => staff.api.rpc('decline_claim', { id, reason: 'No' }),
    () => customer.api.rpc('withdraw_claim', { id }),
  );

  expect(outcomes(replies)).toEqual(['200', ...Array(3).fill('409 claim_decided')]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 8222 });
});

test.each([true, false])(
  'a claim and a credit note do not both take the goods (claim first: %s)',
  async (isFirst) => {
    const { customer, number, claim } = await deliveredOrder();
    const requests = [() => claim([packets(6)]), () => credit(number, { lines: [packets(6)] })];

    const replies = await inTurn([customer], ...(isFirst ? requests : requests.toReversed()));

    expect(replies.map(outcome)).toEqual([
      '200',
      isFirst ? '409 already_claimed' : '409 exceeds_line',
    ]);
  },
);
