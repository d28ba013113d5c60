import { expect, onTestFinished, test } from 'vitest';
import { EDITORS } from '../edits/editors.ts';
import { outcomes, race } from './race.ts';

test.each(Object.keys(EDITORS))('of two who %s at once, one is told', async (action) => {
  const { table, field, read, save, restore } = await EDITORS[action]();
  if (restore) onTestFinished(restore);
  const [name, ...values] = field;
  const expected = { [name]: (await read())[name] };

  const start = () => Promise.all(values.map((value) => save({ [name]: value }, expected)));
  const replies = await race(table, start, 2);

  expect(outcomes(replies)).toEqual([expect.stringMatching(/^20[04]$/), '409 edit_conflict']);
  expect((await read())[name]).toEqual(values[replies.findIndex(({ error }) => !error)]);
});
