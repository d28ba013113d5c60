import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';

const skip = (step, is_skipped?) => staff.api.rpc('skip_setup_step', { step, is_skipped });
const stepOf = (step) => ok(staff.api.from('setup_steps_view').select().eq('step', step).single());

test('the demo has nothing left to set up', async () => {
  expect(await ok(staff.api.from('setup_steps_view').select().eq('is_done', false))).toEqual([]);
});

test('an optional step is done by the data or by skipping it, and no other can be skipped', async () => {
  const ask = (asks) =>
    backend.sql('update public.shop_settings set asks_about_substitutes = $1', [asks]);
  await ok(skip('ordering', false));
  expect(await stepOf('ordering')).toMatchObject({ is_done: true, is_skipped: false });
  try {
    await ask(false);
    expect(await stepOf('ordering')).toMatchObject({ is_done: false });
    await ok(skip('ordering'));
    expect(await stepOf('ordering')).toMatchObject({ is_done: true, is_skipped: true });
  } finally {
    await ask(true);
  }
  expect((await skip('bank')).status).toBe(400);
});
