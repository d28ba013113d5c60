import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { lettersTo } from '../support/mail.ts';
import { at, change, creditOf, orderOf, outcome, withSettings } from '../support/scenes.ts';
import { approve, chicken, claimOf, complete, credit, deliveredOrder, packets } from './scenes.ts';

beforeEach(() => withSettings({ claim_days: 3 }));

const doorClaim = async (number, lines) =>
  (
    await backend.sql("select private.open_door_claim($1, $2::text::jsonb, ' ')::integer as id", [
      number,
      JSON.stringify(lines),
    ])
  )[0].id;

test('with no window a buyer can neither claim nor upload, and staff still can claim', async () => {
  const { customer, claim } = await deliveredOrder();
  await ok(staff.api.rpc('change_settings', { changes: { claim_days: 0 } }));
  const photo = new Blob(['x'], { type: 'image/jpeg' });

  expect(outcome(await claim([packets(1)]))).toBe('409 claims_off');
  expect(await ok(customer.api.from('claim_windows_view').select())).toMatchObject([
    { last_day: null, is_open: false },
  ]);
  expect(
    (await customer.api.storage.from('claim-photos').upload(`${customer.id}/a.jpg`, photo)).error,
  ).toBeTruthy();
  expect(outcome(await claim([packets(1)], {}, staff))).toBe('200');
  expect(outcome(await staff.api.rpc('change_settings', { changes: { claim_days: 91 } }))).toBe(
    '400 invalid',
  );
});

test('the window opens on delivery and ends at midnight of its last day', async () => {
  await at('2031-03-03 07:00');
  const { customer, claim } = await deliveredOrder();
  const order_number = await customer.orderWorth(100);
  expect(outcome(await claim([packets(1)], { order_number }))).toBe('409 not_delivered');

  await at('2031-03-06 23:59');
  expect(outcome(await claim([packets(1)]))).toBe('200');
  await at('2031-03-07 00:00');
  expect((await claim([packets(1)])).error.message).toMatch(/last day .* was 06\/03\/2031/);
});

test('a bad claim is refused by its cause', async () => {
  const { claim } = await deliveredOrder();
  for (const [lines, expected] of [
    [[], '400 invalid_lines'],
    [[packets(1), packets(1)], '400 invalid_lines'],
    [[packets(1, { line_number: 9 })], '400 line_not_found'],
    [[packets(0)], '400 invalid_quantity'],
    [[packets(1.5)], '400 invalid_quantity'],
    [[packets(11)], '409 exceeds_line'],
    [[chicken(5556)], '409 exceeds_line'],
    [[packets(1, { line_number: 2 })], '400 invalid_weight'],
    [[packets(1, { reason: ' ' })], '400 incomplete'],
  ]) {
    expect(outcome(await claim(lines)), JSON.stringify(lines)).toBe(expected);
  }
  expect(outcome(await claim([packets(1)], {}, await backend.newCustomer()))).toBe(
    '404 order_not_found',
  );
});

test('approving part credits that part, and mails the note', async () => {
  const { customer, number, claim } = await deliveredOrder();
  const id = await ok(claim([packets(4), chicken(1805)]));
  expect(await claimOf(id, customer)).toMatchObject({ status: 'waiting', amount_sen: 3697 });
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 10_222 });

  expect(outcome(await approve(id, [chicken(1000)]))).toBe('400 reason_required');
  expect(outcome(await approve(id, [packets(5)], 'x'))).toBe('409 exceeds_line');
  expect(outcome(await approve(id, [packets(0)], 'x'))).toBe('400 invalid_lines');
  await ok(approve(id, [chicken(1000, { goods: 'collect' })], 'The packets were sound'));

  expect(await claimOf(id, customer)).toMatchObject({ status: 'approved', credited_sen: 940 });
  expect(await orderOf(customer, number)).toMatchObject({ due_sen: 9282 });
  expect(outcome(await approve(id))).toBe('409 claim_decided');
  const [letter] = await lettersTo(customer, /approved part of your claim/);
  expect(letter).toMatch(/RM9\.40.*The packets were sound.*1 kg of 1\.805 kg, to return/s);
  expect(
    await backend.sql(
      `select private.mail_documents(id) -> 0 ->> 'kind' as kind from public.mail_outbox
       where customer_id = $1 and kind = 'claim-approved'`,
      [customer.id],
    ),
  ).toEqual([{ kind: 'credit-note' }]);
  expect(outcome(await claim([packets(10), chicken(4555)]))).toBe('200');
});

test('a waiting claim holds its goods until it is declined or withdrawn', async () => {
  const { customer, number, claim } = await deliveredOrder();
  const id = await ok(claim([packets(8)]));

  expect(outcome(await claim([packets(3)]))).toBe('409 exceeds_line');
  expect(outcome(await credit(number, { lines: [packets(3)] }))).toBe('409 already_claimed');
  expect(outcome(await credit(number, { amount_sen: 6223 }))).toBe('409 already_claimed');
  await ok(staff.api.rpc('decline_claim', { id, reason: 'Signed for in full' }));
  expect((await lettersTo(customer, /cannot credit your claim/))[0]).toContain(
    'Signed for in full',
  );

  await ok(customer.api.rpc('withdraw_claim', { id: await ok(claim([packets(10)])) }));
  expect(outcome(await credit(number, { lines: [packets(10)] }))).toBe('200');
});

test('a claim is cut to what is left of the invoice, and closed if all of it is credited', async () => {
  const { number, claim } = await deliveredOrder();
  await ok(credit(number, { amount_sen: 9000 }));
  const [first, second] = [await ok(claim([packets(1)])), await ok(claim([packets(9)]))];
  expect(outcome(await claim([chicken(1000)]))).toBe('409 exceeds_invoice');

  await ok(approve(second));
  await ok(staff.api.rpc('cancel_order', { order_number: number, reason: 'Wrong customer' }));

  expect(await claimOf(second)).toMatchObject({ amount_sen: 722, credited_sen: 722 });
  expect(await claimOf(first)).toMatchObject({ status: 'closed', credited_sen: 0 });
});

test('goods are collected once, and restocked once', async () => {
  const { customer, packet, address_id, claim } = await deliveredOrder();
  await ok(staff.api.rpc('set_stock', { rows: [{ code: packet.code, quantity: 20 }] }));
  const onShelf = async () =>
    (await ok(staff.api.from('stock_view').select().eq('code', packet.code).single())).on_shelf;
  const due = () =>
    backend.sql(
      'select shipping_address_id, goods from private.collections_due where customer_id = $1',
      [customer.id],
    );
  await ok(approve(await ok(claim([packets(1)])), [packets(1, { goods: 'restock' })]));
  const id = await ok(claim([packets(3), chicken(500)]));
  await ok(approve(id, [packets(3, { goods: 'collect' }), chicken(500, { goods: 'collect' })]));
  const settle = (goods, line_number) =>
    staff.api.rpc('settle_claim_goods', { id, goods, line_number });

  expect(await due()).toEqual([
    { shipping_address_id: address_id, goods: expect.stringMatching(/^3 .*, 0\.5 kg /) },
  ]);
  await backend.sql('select private.mark_collected($1), private.mark_collected($1)', [id]);
  expect([await due(), await onShelf()]).toEqual([[], 21]);

  await ok(settle('restock', 1));
  await ok(settle('discard', 2));
  await backend.sql('select private.mark_collected($1)', [id]);
  expect(outcome(await settle('restock', 1))).toBe('409 goods_settled');
  expect(await onShelf()).toBe(24);
  expect(await claimOf(id)).toMatchObject({
    has_open_goods: false,
    lines: [{ goods: 'restock' }, { goods: 'discard' }],
  });
});

test('a replacement is at the old price with no fee, so the customer pays once', async () => {
  const { customer, packet, claim } = await deliveredOrder();
  await withSettings({ minimum_order_quantity: 50 });
  const id = await ok(claim([packets(2)]));
  await change('customers', { id: customer.id }, { is_on_hold: true });
  expect(outcome(await approve(id, [packets(2, { is_replaced: true })]))).toBe('409 on_hold');
  await change('customers', { id: customer.id }, { is_on_hold: false });
  await change('product_prices', { product_code: packet.code }, { price_sen: 900 });

  await ok(approve(id, [packets(2, { is_replaced: true })]));

  const replacement = await orderOf(customer, (await claimOf(id)).replacement_order_number);
  expect(replacement).toMatchObject({ total_sen: 1000, fulfilment_status: 'received' });
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 10_222 });
});

test('a weight is replaced by whole pieces', async () => {
  const { customer, claim } = await deliveredOrder();
  const id = await ok(claim([chicken(3600)]));
  await ok(approve(id, [chicken(3600, { is_replaced: true })]));
  const number = (await claimOf(id)).replacement_order_number;

  expect(
    await ok(customer.api.from('order_lines').select().eq('order_number', number)),
  ).toMatchObject([{ quantity: 2, price_per_kg_sen: 940 }]);
});

test('a refusal at the door ignores the window, and keeps what can be claimed', async () => {
  const { customer, number } = await deliveredOrder();
  await change('shop_settings', {}, { claim_days: 0 });
  await ok(credit(number, { lines: [packets(4)] }));
  for (const junk of [null, {}, [], [7], [packets(-1)], [packets('x')]])
    expect(await doorClaim(number, junk)).toBeNull();

  const id = await doorClaim(number, [
    packets(5),
    packets(9999),
    { line_number: 2, quantity: 1 },
    { line_number: 8, quantity: 1 },
  ]);

  expect(await claimOf(id)).toMatchObject({
    origin: 'door',
    lines: [
      { claimed: 6, reason: 'Damaged' },
      { claimed: 1852, reason: 'Refused at the door' },
    ],
  });
  expect(await doorClaim(number, [packets(1)])).toBeNull();
  expect(outcome(await customer.api.rpc('withdraw_claim', { id }))).toBe('404 claim_not_found');
  expect(outcome(await approve(id, [packets(6, { goods: 'collect' })], 'x'))).toBe(
    '409 nothing_to_collect',
  );
});

test('a claim takes only its customer’s own photos, which a buyer reads only with the order', async () => {
  const [mine, theirs] = [await deliveredOrder(), await deliveredOrder()];
  const bucket = (user) => user.api.storage.from('claim-photos');
  const path = `${mine.customer.id}/box.jpg`;
  await ok(bucket(mine.customer).upload(path, new Blob(['x'], { type: 'image/jpeg' })));
  const buyer = await backend.newBuyer(mine.customer);
  const reads = async (user) => !(await bucket(user).download(path)).error;

  expect(outcome(await theirs.claim([packets(1)], { photo_paths: [path] }))).toBe(
    '404 file_not_found',
  );
  await ok(mine.claim([packets(1)], { photo_paths: [path] }));

  expect([await reads(buyer), await reads(theirs.customer)]).toEqual([true, false]);
  await backend.sql(
    'update public.profiles set outlet_ids = array[gen_random_uuid()] where id = $1',
    [buyer.id],
  );
  expect(await reads(buyer)).toBe(false);
});

test('an invoice is not chased while its claim waits, which the dashboard counts', async () => {
  await withSettings({ reminder_days: '{1}' }, 'office_settings');
  await at('2031-03-03 10:00');
  const customer = await backend.newCustomer();
  const order_number = await customer.orderWorth(5000);
  await complete(order_number);
  const waiting = async () => (await ok(staff.api.rpc('get_dashboard'))).waiting.claims;
  const remindable = () =>
    backend.sql('select from private.remindable_invoices where customer_id = $1', [customer.id]);
  const before = await waiting();
  const id = await ok(customer.api.rpc('open_claim', { order_number, lines: [packets(1)] }));
  await at('2031-08-01 10:00');

  expect([await waiting(), await remindable()]).toEqual([before + 1, []]);
  expect(
    await ok(staff.api.from('collections_view').select().eq('customer_id', customer.id)),
  ).toMatchObject([{ excuses: ['claim'], needs_call: false }]);
  await ok(staff.api.rpc('decline_claim', { id, reason: 'No' }));
  expect(await remindable()).toHaveLength(1);
});
