import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { givePrices, listedFor, newGroup, newStocked } from '../support/pricing.ts';
import { outcome } from '../support/scenes.ts';

const numbered = (rows) => ({ rows: rows.map((row, index) => ({ line: index + 2, ...row })) });
const preview = (...rows) => ok(staff.api.rpc('preview_special_prices', numbered(rows)));
const load = (rows, expected?) =>
  staff.api.rpc('import_special_prices', { ...numbered(rows), expected });

async function scene() {
  const customer_code = unique('300-');
  const [customer, product] = [
    await backend.newCustomer({ customer_code }),
    await backend.newProduct(1000),
  ];
  return {
    customer,
    product,
    row: { customer_code: customer_code.toUpperCase(), code: product.code, price_sen: 900 },
  };
}

test('a file prices a customer, a group and a tag, and loading it again changes only what differs', async () => {
  const { customer, product, row } = await scene();
  const [{ name }] = await backend.sql('select name from public.customer_groups where id = $1', [
    await newGroup(customer),
  ]);
  const others = [
    { group_name: name, code: product.code, price_sen: 800, min_quantity: 10 },
    { price_tag: 'p_agent', ...product, price_sen: 950, starts_on: '2031-01-01' },
  ];

  expect(await ok(load([row, ...others]))).toMatchObject({ new_count: 3, changed_count: 0 });
  expect((await listedFor(customer, product)).price_sen).toBe(900);
  expect(await ok(load([{ ...row, price_sen: 880 }, ...others]))).toMatchObject({
    new_count: 0,
    present_count: 2,
    sample: [{ line: 2, old_sen: 900, price_sen: 880 }],
  });
  expect((await listedFor(customer, product)).price_sen).toBe(880);
});

test('each fault is named by its row, and nothing is imported', async () => {
  const { customer, product, row } = await scene();
  const { code } = await newStocked(null);
  const rows = [
    row,
    { ...row, code: 'NONE' },
    { ...row, customer_code: 'NOBODY' },
    { ...row, starts_on: '2031-02-02', ends_on: '2031-02-01' },
    { ...row, uom: 'pkt', min_quantity: 1, price_sen: 850 },
    { ...row, price_tag: 'P_Agent' },
    { ...row, code },
  ];

  expect((await preview(...rows)).problems).toEqual([
    { line: 3, message: 'No product has the code NONE.' },
    { line: 4, message: 'No customer has the code NOBODY.' },
    { line: 5, message: 'The last day, 01/02/2031, is before the first, 02/02/2031.' },
    { line: 6, message: expect.stringMatching(/^It ties with line 2:/) },
    { line: 7, message: 'Name one customer, one group or one price tag.' },
    { line: 8, message: `${code} needs its size.` },
  ]);
  expect(outcome(await load(rows))).toBe('409 import_has_problems');
  expect((await listedFor(customer, product)).price_sen).toBe(1000);
});

test('an offer that would replace a standing price is pointed out, and an outdated preview is refused', async () => {
  const { customer, product, row } = await scene();
  const offer = { ...row, ends_on: '2099-01-01' };
  const shown = await preview(offer);
  await givePrices(customer, product, { price_sen: 950 });

  expect(outcome(await load([offer], shown))).toBe('409 preview_outdated');
  expect((await preview(offer)).warnings).toEqual([
    { line: 2, message: expect.stringContaining('It replaces RM9.50') },
  ]);
});

test('a file without last days keeps those that are stored, and a blank one clears it', async () => {
  const { customer, row } = await scene();
  const stored = () =>
    ok(
      staff.api
        .from('special_prices')
        .select('price_sen, ends_on')
        .eq('customer_id', customer.id)
        .single(),
    );
  await ok(load([{ ...row, ends_on: '2099-01-31' }]));
  await ok(load([{ ...row, price_sen: 880 }]));
  expect(await stored()).toEqual({ price_sen: 880, ends_on: '2099-01-31' });
  await ok(load([{ ...row, ends_on: null }]));
  expect((await stored()).ends_on).toBeNull();
});

test('a price that looks like a slip is pointed out', async () => {
  const { row } = await scene();
  const { warnings } = await preview(
    { ...row, price_sen: 499 },
    { ...row, price_sen: 500, min_quantity: 5 },
  );
  expect(warnings).toEqual([{ line: 2, message: 'RM4.99 is under half the usual RM10.00.' }]);
});
