import { expect, test } from 'vitest';
import { withoutEffect } from '../limits/requests.ts';
import { IS_FULL } from '../support/scope.ts';
import { FOR_THE_CUSTOMER } from './customers.ts';
import { setScene, whoCan } from './scene.ts';
import { FUNCTIONS } from './table.ts';

// A missing right, or a refusal of the caller or of a thing that is not theirs. Any other error
// means that the arguments were at fault, which would prove nothing.
const REFUSED = /^(42501|PT40[134])$/;

// Setting a scene is the slow part, so a short run shares one and undoes each call.
let shared;

async function checkCallers(name, { prepare, args, call, tells, refusals = [] }) {
  const isShared = !IS_FULL && !prepare;
  const scene = isShared ? (shared ??= await setScene()) : await setScene();
  await prepare?.(scene);
  const able = await whoCan(scene, async (api) => {
    const given = await args(scene);
    const send = async () => api.rpc(name, given);
    const { data, error } = await (isShared ? withoutEffect(send) : send());
    if (error && !refusals.includes(error.hint)) expect(error.code, error.message).toMatch(REFUSED);
    return !error && (tells?.(data) ?? true);
  });

  expect(able).toEqual(call);
}

test.each(Object.entries(FUNCTIONS))('function %s', checkCallers);

test.each(Object.entries(FOR_THE_CUSTOMER))('function %s, for a named customer', checkCallers);
