import { vi } from 'vitest';
import { PUBLISHABLE_KEY } from '../../local/project.ts';
import { backend } from '../support/backend.ts';

export interface Answer {
  status: number;
  text: string;
}

export type Path = (string | number)[];

// Hosted Supabase cuts a call off after this long, and answers 500.
const TIME_LIMIT_MS = 8000;

/** Sends a body exactly as written, which supabase-js will not. */
export async function send(
  method: string,
  path: string,
  token: string | undefined,
  body?: BodyInit,
  type = 'application/json',
): Promise<Answer> {
  const reply = await fetch(backend.url + path, {
    method,
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
    headers: {
      apikey: token?.startsWith('sb_secret_') ? token : PUBLISHABLE_KEY,
      authorization: `Bearer ${token ?? PUBLISHABLE_KEY}`,
      'content-type': type,
    },
  });
  return { status: reply.status, text: await reply.text() };
}

/** Undoes whatever the request writes, so that the next one meets the same scene. */
export async function withoutEffect<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  const { connection } = backend.database;
  const withContext = connection.withContext.bind(connection);
  const spy = vi
    .spyOn(connection, 'withContext')
    .mockImplementation((context, work, options) =>
      withContext(context, work, { ...options, forceRollback: true }),
    );
  return request().finally(() => spy.mockRestore());
}

/** The body with the value at a path replaced by this JSON text. */
export function withValue(body: object, path: Path, json: string): string {
  const mark = crypto.randomUUID();
  const put = (value: unknown, [key, ...rest]: Path): unknown =>
    key === undefined
      ? mark
      : Object.assign(structuredClone(value ?? {}), {
          [key]: put((value as Record<string, unknown> | undefined)?.[key], rest),
        });
  return JSON.stringify(put(body, path)).replace(`"${mark}"`, () => json);
}

/** The path of everything inside a value. A list's first item stands for the rest. */
export function pathsIn(value: unknown, prefix: Path): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const entries = Array.isArray(value) ? [...value.slice(0, 1).entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => [[...prefix, key], ...pathsIn(inner, [...prefix, key])]);
}

export const isRefused = ({ status }: Answer): boolean => status >= 400 && status < 500;

/** One line for a list of what went wrong. */
export const report = (what: string, { status, text }: Answer): string =>
  `${what.slice(0, 90)} gave ${status} ${text.slice(0, 160)}`;
