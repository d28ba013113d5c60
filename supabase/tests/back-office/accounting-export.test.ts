import { beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, change, customerOwing, outcome, withSettings } from '../support/scenes.ts';

const exportBy = (staff) => staff.api.rpc('export_to_accounting');
const batchOf = (staff, id) =>
  ok(staff.api.from('accounting_batches').select().eq('id', id).single());

// Other tests leave entries behind.
beforeEach(async () => {
  const staff = await backend.newStaff();
  while (!(await exportBy(staff)).error);
});

test('a batch takes each entry once, with control totals, and never changes', async () => {
  const { customer, orders, staff } = await customerOwing(1000, 2000);
  await change('customers', { id: customer.id }, { customer_code: '300-T0001' });
  await ok(staff.credit(orders[0], { amount_sen: 100 }));
  await ok(staff.receive(3000));
  const preview = await ok(staff.api.rpc('preview_export'));

  const replies = await Promise.all([exportBy(staff), exportBy(staff)]);
  expect(replies.map(outcome).sort()).toEqual(['200', '409 nothing_to_export']);
  const batch = await batchOf(staff, replies.find(({ data }) => data).data);
  expect(batch.totals).toEqual(preview.totals);
  expect(batch.totals).toEqual({
    invoice: { count: 2, amount_sen: 3000 },
    'credit-note': { count: 1, amount_sen: 100 },
    receipt: { count: 1, amount_sen: 3000 },
  });
  expect(batch.entries.at(-1)).toMatchObject({
    customer_code: '300-T0001',
    applied: [{ amount_sen: 900 }, { amount_sen: 2000 }],
  });

  await change('customers', { id: customer.id }, { customer_code: '300-T0002' });
  await customer.orderWorth(500);
  expect((await batchOf(staff, await ok(exportBy(staff)))).totals).toEqual({
    invoice: { count: 1, amount_sen: 500 },
  });
  expect(await batchOf(staff, batch.id)).toEqual(batch);
  const audit = await ok(
    staff.api.from('audit_entries').select().eq('action', 'accounting-exported'),
  );
  expect(audit.map(({ after }) => after.batch)).toContain(batch.id);
});

test('a customer without a code is named first, and goes under the default one', async () => {
  const { customer, staff } = await customerOwing(1000);
  expect((await ok(staff.api.rpc('preview_export'))).customers_without_code).toMatchObject([
    { id: customer.id },
  ]);
  await withSettings({ default_customer_code: '' }, 'office_settings');
  expect(outcome(await exportBy(staff))).toBe('409 no_default_code');
  await change('office_settings', {}, { default_customer_code: '300-X' });
  expect((await batchOf(staff, await ok(exportBy(staff)))).entries).toMatchObject([
    { customer_code: '300-X' },
  ]);
});

test('a batch stops at its last day, records its period, and names no invoice that has not gone', async () => {
  await at('2031-07-28 10:00');
  const { customer, staff } = await customerOwing(1000);
  await at('2031-08-01 10:00');
  await customer.orderWorth(2000);
  await ok(staff.receive(1500, { received_on: '2031-07-30' }));
  const july = { last_day: '2031-07-31' };
  const period = { first_day: '2031-07-28', last_day: '2031-07-30' };

  expect(await ok(staff.api.rpc('preview_export', july))).toMatchObject({
    ...period,
    left_count: 1,
  });
  expect(await batchOf(staff, await ok(staff.api.rpc('export_to_accounting', july)))).toMatchObject(
    { ...period, entries: [{ amount_sen: 1000 }, { applied: [{ amount_sen: 1000 }] }] },
  );
  expect((await staff.api.rpc('export_to_accounting', july)).error.message).toBe(
    'Everything up to 31/07/2031 has already been exported.',
  );
  expect(await batchOf(staff, await ok(exportBy(staff)))).toMatchObject({
    first_day: '2031-08-01',
    entries: [{ amount_sen: 2000 }],
  });
});

test('a batch is the one that was agreed to, or none', async () => {
  const { customer, staff } = await customerOwing(1000);
  const shown = async () => ({
    expected_totals: (await ok(staff.api.rpc('preview_export'))).totals,
  });
  const stale = await shown();
  await customer.orderWorth(500);

  expect(outcome(await staff.api.rpc('export_to_accounting', stale))).toBe('409 preview_outdated');
  expect(outcome(await staff.api.rpc('export_to_accounting', await shown()))).toBe('200');
});
