import { expect, test } from 'vitest';
import { withoutEffect } from '../limits/requests.ts';
import { IS_FULL } from '../support/scope.ts';
import { FOR_THE_CUSTOMER } from './customers.ts';
import { setScene, whoCan } from './scene.ts';
import { FUNCTIONS } from './table.ts';

// A missing right, or a refusal of the caller or of a thing that is not theirs. Any other error
// means that the arguments were at fault, which would prove nothing.
const REFUSED = /^(42501|PT40[134])$/;

// Every call is undone, so each caller meets the same scene. Setting one is the slow part, so a short
// run keeps it for as long as the arguments of earlier tests have not used up what the next one needs.
let kept;

async function checkCallers(name, entry) {
  const used = kept;
  kept = undefined;
  if (
    used &&
    (await checkIn(used, name, entry).then(
      () => true,
      () => false,
    ))
  )
    return;
  await checkIn(await setScene(), name, entry);
}

async function checkIn(scene, name, { prepare, args, call, tells, refusals = [] }) {
  await prepare?.(scene);
  const given = await args(scene);
  const able = await whoCan(scene, async (api) => {
    const { data, error } = await withoutEffect(async () => api.rpc(name, given));
    if (error && !refusals.includes(error.hint)) expect(error.code, error.message).toMatch(REFUSED);
    return !error && (tells?.(data) ?? true);
  });

  expect(able).toEqual(call);
  if (!IS_FULL && !prepare) kept = scene;
}

test.each(Object.entries(FUNCTIONS))('function %s', checkCallers);

test.each(Object.entries(FOR_THE_CUSTOMER))('function %s, for a named customer', checkCallers);
