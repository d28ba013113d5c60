import { expect } from 'vitest';
import { answersFor, fillApplication } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { send, withoutEffect, type Answer } from './requests.ts';

export interface WritableRow {
  row: Record<string, unknown>;
  /** Writes as the row's owner, and undoes it. */
  attempt(this: void, body: string): Promise<Answer>;
}

const horeca = await fillApplication(backend, 'horeca');
const retail = await fillApplication(backend, 'retail');

async function favourite(): Promise<WritableRow> {
  const { token } = await backend.newCustomer();
  return {
    row: { product_code: (await backend.newProduct(100)).code },
    attempt: (body) => withoutEffect(() => send('POST', '/rest/v1/favourites', token, body)),
  };
}

async function ownRow(table: string, columns: string[]): Promise<WritableRow> {
  const user = table in answersFor('retail') ? retail : horeca;
  const [stored] = await ok(user.api.from(table).select().limit(1));
  const [key = ''] = Object.keys(stored);
  const path = `/rest/v1/${table}?${key}=eq.${stored[key]}`;
  return {
    row: Object.fromEntries(columns.map((column) => [column, stored[column]])),
    attempt: (body) => withoutEffect(() => send('PATCH', path, user.token, body)),
  };
}

/** A write that is shown to succeed, so that a refusal is due to what is changed in it. */
export async function writableRow(table: string, columns: string[]): Promise<WritableRow> {
  const write = await (table === 'favourites' ? favourite() : ownRow(table, columns));
  const { status, text } = await write.attempt(JSON.stringify(write.row));
  expect([201, 204], text).toContain(status);
  return write;
}
