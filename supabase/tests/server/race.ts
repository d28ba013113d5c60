import { expect } from 'vitest';
import { backend } from '../support/backend.ts';
import { outcome } from '../support/scenes.ts';

export const times = (count, make) => Promise.all(Array.from({ length: count }, make));
export const outcomes = (replies) => replies.map(outcome).sort();

/** Resolves once this many requests wait for a lock. */
export async function untilWaiting(sql, count) {
  const waiting = async () => (await sql.query('select from pg_locks where not granted')).length;
  await expect.poll(waiting, { timeout: 20_000 }).toBeGreaterThanOrEqual(count);
}

/**
 * Holds back every write to the table until this many requests are waiting, so that they overlap
 * on any machine. Without the customer's lock, each would by then have passed its checks.
 */
export async function race(table, start, count = 5) {
  let replies;
  await backend.database.transaction(async (sql) => {
    await sql.script(`lock table public.${table} in share mode`);
    replies = start();
    await untilWaiting(sql, count);
  });
  return replies;
}

/** Has every request begin, and wait for the customer in the order given, before any goes on. */
export async function inTurn(customers, ...requests) {
  const replies = [];
  await backend.database.transaction(async (sql) => {
    for (const { id } of customers) {
      await sql.query('select from public.customers where id = $1 for update', [id]);
    }
    for (const request of requests) {
      replies.push(Promise.resolve(request()));
      await untilWaiting(sql, replies.length);
    }
  });
  return Promise.all(replies);
}
