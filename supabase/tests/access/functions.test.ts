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
// run keeps it for the next test.
let unchanged;

async function checkCallers(name, { prepare, args, call, tells, refusals = [] }) {
  const scene = unchanged ?? (await setScene());
  unchanged = IS_FULL || prepare ? undefined : scene;
  await prepare?.(scene);
  const making = args(scene);
  // Arguments that take a request to make may have changed the scene.
  if (making?.then) unchanged = undefined;
  const given = await making;
  const able = await whoCan(scene, async (api) => {
    const { data, error } = await withoutEffect(async () => api.rpc(name, given));
    if (error && !refusals.includes(error.hint)) expect(error.code, error.message).toMatch(REFUSED);
    return !error && (tells?.(data) ?? true);
  });

  expect(able).toEqual(call);
}

test.each(Object.entries(FUNCTIONS))('function %s', checkCallers);

test.each(Object.entries(FOR_THE_CUSTOMER))('function %s, for a named customer', checkCallers);
