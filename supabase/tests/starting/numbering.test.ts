import { afterAll, expect, test } from 'vitest';
import { startFreshShop } from '../support/backend.ts';
import { harnessFor, ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const shop = await startFreshShop({ isEmpty: true });
afterAll(() => shop.stop());
const empty = harnessFor(shop);
const owner = await empty.newStaff();
const customer = await empty.newCustomer({ customer_code: 'K1' });

const set = (kind, changes, expected?) =>
  owner.api.rpc('change_numbering', { kind, changes, expected });
const nextOf = async (kind) => (await ok(owner.api.rpc('get_numbering', { kind }))).next_document;

test.each([
  [{ prefix: 'INV27' }, '400 invalid_prefix'],
  [{ prefix: '=A' }, '400 invalid_prefix'],
  [{ prefix: 'cnp-' }, '409 prefix_taken'],
  [{ prefix: 'SO-A' }, '409 prefix_taken'],
  [{ next_number: 0 }, '400 invalid_number'],
  [{ next_number: 1.5 }, '400 invalid_number'],
  [{ next_number: 10_000_000 }, '400 invalid_number'],
  [{ suffix: 'A' }, '400 invalid'],
])('the numbering %j is refused', async (changes, refusal) => {
  expect(outcome(await set('invoice', changes))).toBe(refusal);
  expect(await nextOf('invoice')).toBe('IVP-00001');
});

test('numbers carry on from earlier books, run without a gap, and are fixed by the first', async () => {
  const old = { invoice_number: 'IV/02290', invoice_date: new Date().toISOString().slice(0, 10) };
  const rows = [{ line: 2, customer_code: 'K1', due_sen: 100, ...old }];
  await ok(owner.api.rpc('import_invoices', { rows }));
  expect(outcome(await set('invoice', { prefix: 'IV/', next_number: 2290 }))).toBe(
    '409 number_taken',
  );
  await ok(set('invoice', { prefix: 'iv/', next_number: 2291 }, { prefix: 'IVP-' }));
  expect(outcome(await set('invoice', { prefix: 'A-' }, { prefix: 'IVP-' }))).toBe(
    '409 edit_conflict',
  );
  await ok(set('credit-note', { prefix: 'CN/', next_number: 42 }));

  const order_number = await customer.orderWorth(500);
  await customer.orderWorth(700);
  await ok(owner.api.rpc('issue_credit_note', { order_number, reason: 'Thawed', amount_sen: 100 }));

  const entries = await ok(customer.api.from('ledger_entries').select().order('id'));
  expect(entries.map((entry) => entry.document_number)).toEqual([
    'IV/02290',
    'IV/02291',
    'IV/02292',
    'CN/00042',
  ]);
  for (const kind of ['invoice', 'credit-note'])
    expect(outcome(await set(kind, { next_number: 9000 }))).toBe('409 numbering_started');
  expect(await nextOf('invoice')).toBe('IV/02293');
});
