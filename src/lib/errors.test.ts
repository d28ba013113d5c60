import { expect, test } from 'vitest';
import { dataOf, explain } from './errors';

function explanationOf(status, code, message) {
  try {
    dataOf({ status, error: { code, message, hint: 'some_rule' } });
  } catch (error) {
    return explain(error);
  }
}

test("a rule's refusal is shown as written, and a fault is not", () => {
  expect(explanationOf(409, 'PT409', 'No items in cart')).toEqual({ message: 'No items in cart' });
  expect(explanationOf(400, '22P02', 'invalid input syntax').title).toBe('Data failed to save.');
  expect(explanationOf(0, '', 'Failed to fetch').message).toMatch(/Check your connection/);
  expect(explanationOf(500, 'XX000', 'relation private.x')).toEqual({
    title: 'Error occurred',
    message: expect.not.stringContaining('private.x'),
  });
});
