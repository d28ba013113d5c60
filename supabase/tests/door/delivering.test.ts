import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { atTheDoor, cash, driverWith, orderTo } from '../support/door.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { invoiceLinesOf, newChicken, newStriploin, pack } from '../support/packing.ts';
import { putOnRun } from '../support/put-on-run.ts';
import { ledgerOf, orderOf, outcome, withSettings } from '../support/scenes.ts';

beforeEach(async () => {
  await withSettings({ delivery_fee_sen: 0 });
  await dropWaitingMail();
});

const refusing = (...lines) => ({ refused: lines.map((line) => ({ reason: 'Damaged', ...line })) });
const claimsOf = (customer) => ok(customer.api.from('claims_view').select().order('id'));

test('the buyer follows an order onto the lorry, up the run and to its proof', async () => {
  const [first, customer] = [await backend.newCustomer(), await backend.newCustomer()];
  const item = { ...(await backend.newProduct(1000)), quantity: 1 };
  const orders = [await orderTo(first, item), await orderTo(customer, item)];
  const driver = await driverWith(...orders);
  const standing = () => ok(customer.api.rpc('delivery_standing', { order_number: orders[1] }));
  await ok(staff.api.rpc('move_orders', { orders, status: 'packed' }));

  expect(await ok(driver.api.rpc('start_run', { run_id: driver.run_id }))).toBe(2);
  expect(await standing()).toMatchObject({ stops_before: 1 });
  await ok(driver.send());
  expect(await standing()).toMatchObject({ stops_before: 0 });
  await ok(driver.send({ order_number: orders[1], temperature_tenths: -185 }));

  expect(await standing()).toBeNull();
  expect(await orderOf(customer, orders[1])).toMatchObject({
    fulfilment_status: 'completed',
    due_sen: 1000,
  });
  expect(await ok(customer.api.from('proofs_view').select())).toMatchObject([
    { receiver_name: 'Mei Ling', driver_name: 'Ravi', temperature_tenths: -185 },
  ]);
  expect(await lettersTo(customer, /delivered$/)).toEqual([
    expect.stringMatching(/Mei Ling received it.*-18\.5 °C/s),
  ]);
});

test('invoiced at delivery, the invoice is for what was accepted', async () => {
  const customer = await backend.newCustomer({ invoice_at: 'delivery', pays_on_delivery: true });
  const order = await orderTo(
    customer,
    { ...(await newChicken()), quantity: 3 },
    { ...(await newStriploin()), grams: 2000 },
    { ...(await backend.newProduct(500)), quantity: 2 },
  );
  await ok(pack(staff, order, [1, { grams: 5500 }], [2, { grams: 2100 }]));
  const driver = await driverWith(order);
  const refused = refusing(
    { line_number: 1, quantity: 1 },
    { line_number: 2, grams: 600 },
    { line_number: 3, quantity: 2 },
  );

  await ok(driver.send({ ...refused, ...cash(12_820) }));

  expect(await invoiceLinesOf(customer, order)).toMatchObject([
    { quantity: 2, grams: 3667, line_total_sen: 3447 },
    { grams: 1500, line_total_sen: 9375 },
  ]);
  expect(await orderOf(customer, order)).toMatchObject({
    total_sen: 12_822,
    payment_status: 'paid',
  });
  expect(await claimsOf(customer)).toEqual([]);
  expect(await lettersTo(customer, /^Invoice/)).toEqual([
    expect.stringContaining('Nothing is left to pay'),
  ]);
});

test('invoiced goods that are refused open a claim, and are not paid for meanwhile', async () => {
  const { customer, order, driver } = await atTheDoor(1001, 3);

  await ok(driver.send({ ...refusing({ line_number: 1, quantity: 1 }), ...cash(2000) }));

  expect(await orderOf(customer, order)).toMatchObject({ due_sen: 1001 });
  const [claim] = await claimsOf(customer);
  await ok(staff.api.rpc('approve_claim', { id: claim.id }));
  expect((await ledgerOf(customer)).map(({ amount_sen }) => amount_sen)).toEqual([
    3003, -2, -2000, -1001,
  ]);
});

test('goods that were claimed for are taken back on the next run', async () => {
  const { customer, order, driver } = await atTheDoor(1000, 3);
  await ok(driver.send(cash(3000)));
  const lines = [{ line_number: 1, quantity: 1, reason: 'Damaged', goods: 'collect' }];
  await ok(staff.api.rpc('open_claim', { order_number: order, lines }));
  const [claim] = await claimsOf(customer);
  await ok(staff.api.rpc('approve_claim', { id: claim.id, lines }));

  const next = await driverWith(
    await orderTo(customer, { ...(await backend.newProduct(500)), quantity: 1 }),
  );
  expect(await next.stops()).toMatchObject([{ collections: [{ claim_id: claim.id }] }]);
  await ok(next.send({ collected: [claim.id] }));
  expect(await next.stops()).toMatchObject([{ collections: [] }]);
});

test('a substitute is collected for, and claimed, on its debit note', async () => {
  const { customer, order, driver } = await atTheDoor(1000, 3);
  const substitute = { ...(await backend.newProduct(900)), quantity: 2 };
  await ok(pack(staff, order, [1, { quantity: 1, substitute }]));
  const [{ to_collect_sen, lines }] = await driver.stops();
  expect(to_collect_sen).toBe(2800);

  await ok(
    driver.send({ ...refusing({ line_number: lines[1].line_number, quantity: 1 }), ...cash(1900) }),
  );

  const [claim] = await claimsOf(customer);
  expect(await orderOf(customer, claim.order_number)).toMatchObject({ origin: 'debit-note' });
  expect(await ok(customer.api.rpc('credit_status'))).toMatchObject({ outstanding_sen: 900 });
});

test('a failed stop goes back to the board, tells the buyer, and can be tried again', async () => {
  const { customer, order, driver } = await atTheDoor(1000);
  await ok(staff.api.rpc('move_orders', { orders: [order], status: 'dispatched' }));

  await ok(driver.send({ outcome: 'failed', reason: 'Closed' }));

  expect(await orderOf(customer, order)).toMatchObject({ fulfilment_status: 'packed' });
  expect(await driver.stops()).toMatchObject([{ report: { outcome: 'failed', reason: 'Closed' } }]);
  expect(await lettersTo(customer, /could not deliver/)).toEqual([
    expect.stringContaining('Closed'),
  ]);
  const run_id = await putOnRun(backend.sql, driver, [order]);
  expect(await ok(driver.send({ run_id }))).toMatchObject({ conflict: null });
});

test('a stop that is wrong in itself is refused with its cause, and changes nothing', async () => {
  const { customer, order, driver } = await atTheDoor(1000, 2);
  for (const [more, refusal] of [
    [{ receiver_name: ' ' }, '400 incomplete'],
    [{ signature_path: null }, '400 proof_required'],
    [{ photo_path: 'nowhere.jpg' }, '404 file_not_found'],
    [{ outcome: 'failed' }, '400 reason_required'],
    [{ outcome: 'failed', reason: 'Closed', ...cash(500) }, '400 invalid'],
    [{ temperature_tenths: 3.5 }, '400 invalid_temperature'],
    [{ happened_at: 'soon' }, '400 invalid_date'],
    [cash(2002), '400 invalid_amount'],
    [cash(-5), '400 invalid_amount'],
    [{ payment: { method: 'cheque', amount_sen: 2000 } }, '400 incomplete'],
    [{ payment: { method: 'card', amount_sen: 2000 } }, '400 invalid_method'],
    [refusing({ line_number: 1, quantity: 0 }), '400 invalid_quantity'],
    [
      refusing({ line_number: 1, quantity: 1 }, { line_number: 1, quantity: 1 }),
      '400 invalid_lines',
    ],
  ]) {
    expect(outcome(await driver.send(more)), JSON.stringify(more)).toBe(refusal);
  }
  expect(await orderOf(customer, order)).toMatchObject({ fulfilment_status: 'received' });
});
