import { backend } from './backend.ts';
import { ok } from './harness.ts';

/** The link in the latest sign-up or recovery mail to this address. */
export async function latestLink(email) {
  const { text } = (await backend.mailTo(email)).findLast(({ text }) => /\/verify/.test(text));
  return new URL(text.match(/http:\S+verify\S+/)[0]);
}

/** As the app's page does on a click. */
export const verify = (api, { searchParams }) =>
  api.auth.verifyOtp({
    token_hash: searchParams.get('token_hash') ?? searchParams.get('token'),
    type: searchParams.get('type'),
  });

/** A client that has logged in by the latest link mailed to this address. */
export async function followLink(email) {
  const api = backend.visitor();
  await ok(verify(api, await latestLink(email)));
  return api;
}
