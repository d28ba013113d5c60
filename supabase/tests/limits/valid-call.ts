import { expect } from 'vitest';
import { setScene } from '../access/scene.ts';
import { FUNCTIONS } from '../access/table.ts';
import { backend } from '../support/backend.ts';
import { IS_FULL } from '../support/scope.ts';
import type { DatabaseFunction } from './catalogue.ts';
import { send, withoutEffect, type Answer } from './requests.ts';

type Scene = Awaited<ReturnType<typeof setScene>>;

interface AccessEntry {
  prepare?(scene: Scene): unknown;
  args(scene: Scene): unknown;
  call: string[];
}

export interface ValidCall {
  args: Record<string, unknown>;
  /** Calls the function as someone who may, and undoes what it writes. */
  attempt(this: void, body: string): Promise<Answer>;
  commit(body: string): Promise<Answer>;
}

const [secretKey] = Object.values<string>(
  JSON.parse(backend.functionEnv.SUPABASE_SECRET_KEYS ?? ''),
);
// Setting one is the slow part, so a short run keeps it for as long as calls succeed in it.
let unchanged: Scene | undefined;

/** A call from the access table that is shown to succeed, so that a refusal is due to what is changed in it. */
export async function validCall(subject: DatabaseFunction): Promise<ValidCall> {
  if (!unchanged) return callInScene(subject);
  return callInScene(subject).catch(() => {
    // An earlier call has used up something in the scene.
    unchanged = undefined;
    return callInScene(subject);
  });
}

async function callInScene({ name, isForUsers }: DatabaseFunction): Promise<ValidCall> {
  const entry = (FUNCTIONS as Record<string, AccessEntry>)[name] as AccessEntry;
  const scene = unchanged ?? (await setScene());
  unchanged = entry.prepare ? undefined : scene;
  await entry.prepare?.(scene);
  const args = (await entry.args(scene)) as Record<string, unknown>;

  const { customer, staff: owner, buyer, applicant } = scene;
  const { session } = (await scene.callers.driver.auth.getSession()).data;
  const driver = { token: session?.access_token };
  const [, user] =
    Object.entries({ customer, owner, buyer, applicant, driver }).find(([one]) =>
      entry.call.includes(one),
    ) ?? [];
  const token = user?.token ?? secretKey;
  const post = (body: string): Promise<Answer> => send('POST', `/rest/v1/rpc/${name}`, token, body);
  const attempt = (body: string): Promise<Answer> => withoutEffect(() => post(body));

  function commit(body: string): Promise<Answer> {
    if (IS_FULL) unchanged = undefined;
    return post(body);
  }

  const { status, text } = await attempt(JSON.stringify(args));
  // The access table gives the shop's own functions nothing that exists to work on.
  expect(isForUsers ? [200, 204] : [200, 204, 404], text).toContain(status);
  return { args, attempt, commit };
}
