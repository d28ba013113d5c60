import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { newChicken, orderItems } from '../support/packing.ts';
import { availableOf, newStocked, stockOf } from '../support/pricing.ts';
import { outcome } from '../support/scenes.ts';

const load = (rows, more = {}) =>
  staff.api.rpc('import_stock', {
    rows: rows.map((row, index) => ({ line: index + 2, ...row })),
    ...more,
  });

const markExported = (number) =>
  backend.sql(
    `with batch as (insert into public.accounting_batches (totals, entries) values ('{}', '[]') returning id)
     insert into private.exported_entries select e.id, batch.id from public.ledger_entries e, batch where order_number = $1`,
    [number],
  );

test('the accounting system’s figure is corrected for what it has not heard of, and for what has not left', async () => {
  const { code, packet } = await newStocked(null);
  const [atCheckout, onDelivery] = [
    await backend.newCustomer(),
    await backend.newCustomer({ invoice_at: 'delivery' }),
  ];
  async function place(customer, quantity, { isPacked = false, isExported = false }) {
    const number = await orderItems(customer, [{ ...packet, quantity }]);
    if (isPacked) await ok(staff.api.rpc('pack_order', { order_number: number }));
    if (isExported) await markExported(number);
  }
  await place(atCheckout, 1, { isPacked: true, isExported: true });
  await place(atCheckout, 2, { isPacked: true });
  await place(onDelivery, 4, { isPacked: true });
  await place(atCheckout, 8, { isExported: true });
  await place(atCheckout, 16, {});
  // It began with 100, and has taken off the two that were exported.
  const rows = [{ code, quantity: 91 }];

  await ok(load(rows));
  expect(await stockOf(packet)).toMatchObject({ on_shelf: 93, available: 69 });
  await ok(load(rows));
  expect(await availableOf(packet)).toBe(69);
  await ok(load(rows, { is_from_accounts: false }));
  expect(await stockOf(packet)).toMatchObject({ on_shelf: 91, available: 67 });
});

test('sizes and places add up, and kilograms of weighed pieces become pieces', async () => {
  const [{ code }, chicken] = [await newStocked(5), await newChicken()];

  await ok(
    load([
      { code: code.toUpperCase(), uom: 'ctn', quantity: 2, location: 'A' },
      { code, uom: 'CTN', quantity: 1, location: 'B' },
      { code, quantity: -3 },
      { code: chicken.code, uom: 'KG', quantity: 18 },
    ]),
  );

  expect([await availableOf({ code }), await availableOf(chicken)]).toEqual([33, 10]);
});

test('each fault is named by its row, and the rest is loaded only when asked', async () => {
  const [good, bad] = [await newStocked(5), await newStocked(5)];
  const rows = [
    { code: good.code, quantity: 50 },
    { code: 'NONE', quantity: 1 },
    { code: bad.code, quantity: 1 },
    { code: bad.code, quantity: 2 },
    { code: bad.code, uom: 'BOX', quantity: 2 },
  ];

  expect(outcome(await load(rows))).toBe('409 import_has_problems');
  expect(await availableOf(good)).toBe(5);
  expect((await ok(load(rows, { skip_problems: true }))).problems).toEqual([
    { line: 3, message: 'No product has the code NONE.' },
    { line: 5, message: `${bad.code} is also on line 4.` },
    { line: 6, message: `${bad.code} has no size BOX.` },
  ]);
  expect([await availableOf(good), await availableOf(bad)]).toEqual([50, 5]);
});
