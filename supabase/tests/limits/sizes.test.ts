import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import {
  FUNCTIONS_IN_DATABASE,
  hasSize,
  tablesHolding,
  WRITABLE_TABLES,
  type Field,
} from './catalogue.ts';
import { isRefused, pathsIn, report, withValue, type Path } from './requests.ts';
import { statedLimit } from './stated.ts';
import { validCall } from './valid-call.ts';
import { writableRow } from './writable-row.ts';

// Random, so that it cannot be compressed to fit an index.
const LONG = randomBytes(10_000).toString('hex');

/** Arguments that are read only when another has a certain value. */
const ALONGSIDE: Record<string, object> = { 'decide_application.reason': { status: 'rejected' } };
const TESTED_BELOW = 'place_order.overrule_reason';

function valueOfSize(size: number, { type }: Field, sample: unknown): unknown {
  if (type === 'text') return 'a'.repeat(size);
  return Array.from({ length: size }, (_, index) =>
    type === 'bigint[]' ? index + 1 : ((sample as unknown[])[0] ?? {}),
  );
}

/** Each place where a caller can put text: the argument, its parts, and a field that it makes up. */
function textPlaces({ name, type }: Field, args: Record<string, unknown>): [Path, unknown][] {
  if (type !== 'jsonb') return [[[name], type.endsWith('[]') ? [LONG] : LONG]];
  const sample = args[name];
  if (sample === undefined) return [[[name], [LONG]]];
  const holder = Array.isArray(sample) ? [name, 0] : [name];
  return [...pathsIn(sample, [name]), [...holder, 'made_up']].map((path) => [path, LONG]);
}

const sized = FUNCTIONS_IN_DATABASE.filter(({ fields }) => fields.some(hasSize));

test.each(sized)('$name keeps to its stated limits', async (subject) => {
  let call = await validCall(subject);
  const ending = unique('end');

  for (const field of subject.fields.filter(hasSize)) {
    const name = `${subject.name}.${field.name}`;
    const { most } = statedLimit(name);
    if (most !== undefined && name !== TESTED_BELOW) {
      const value = valueOfSize(most + 1, field, call.args[field.name]);
      const body = { ...call.args, ...ALONGSIDE[name], [field.name]: value };
      const answer = await call.attempt(JSON.stringify(body));
      expect(isRefused(answer), report(name, answer)).toBe(true);
      expect(JSON.parse(answer.text).message, name).toContain(most.toLocaleString('en'));
    }

    for (const [path, value] of textPlaces(field, call.args)) {
      const body = withValue(call.args, path, JSON.stringify(value).replace(LONG, LONG + ending));
      const answer = await call.attempt(body);
      expect(answer.status, report(path.join('.'), answer)).toBeLessThan(500);
      if (isRefused(answer) || subject.isReadOnly || !subject.isForUsers) continue;
      await call.commit(body);
      expect(await tablesHolding(ending), path.join('.')).toEqual([]);
      call = await validCall(subject);
    }
  }
});

test('the reason for overruling a credit refusal keeps to its stated limit', async () => {
  const { id } = await backend.newCustomer({ approved_credit_overdue_limit_sen: 0 });
  const { api } = await backend.newStaff();
  const items = [{ ...(await backend.newProduct(100)), quantity: 1 }];
  const cart = await ok(api.rpc('add_to_cart', { customer_id: id, items }));
  const { most = 0 } = statedLimit(TESTED_BELOW);
  const order = (size: number) =>
    api.rpc('place_order', { ...cart, overrule_reason: 'a'.repeat(size) });

  expect(outcome(await order(most + 1))).toBe('400 too_long');
  expect(outcome(await order(most))).toBe('200');
});

test.each(WRITABLE_TABLES)('the columns of $name keep to their stated limits', async (table) => {
  const columns = table.fields.map(({ name }) => name);
  const { row, attempt } = await writableRow(table.name, columns);

  for (const { name } of table.fields.filter(hasSize)) {
    const { most } = statedLimit(`${table.name}.${name}`);
    // With an @ in it, it will do for an email too.
    const write = (size: number) =>
      attempt(JSON.stringify({ ...row, [name]: 'a@a'.padEnd(size, 'a') }));
    const tooLong = await write((most ?? 1000) + 1);
    expect(isRefused(tooLong), report(name, tooLong)).toBe(true);
    if (most !== undefined) expect(await write(most), name).toMatchObject({ status: 204 });
  }
});
