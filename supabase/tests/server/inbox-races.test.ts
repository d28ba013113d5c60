import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { ordersOf, outcome, withSettings } from '../support/scenes.ts';
import {
  clerk,
  confirm,
  customerWithPhone,
  draftsFrom,
  heardBy,
  newDraft,
  newPhone,
  runMessagesJob,
  send,
  text,
  textsFrom,
} from '../support/whatsapp.ts';
import { outcomes, race, times, untilWaiting } from './race.ts';

test('two clerks who confirm one draft place one order, even for different customers', async () => {
  const { customer, draft, items } = await newDraft();
  const [colleague, other] = [await backend.newStaff('sales'), await backend.newCustomer()];
  const all = () =>
    Promise.all([
      confirm(clerk, draft, items),
      confirm(colleague, draft, items),
      confirm(colleague, { ...draft, customer_id: other.id }, items),
    ]);
  expect(outcomes(await race('orders', all, 3))).toEqual([
    '200',
    '409 draft_closed',
    '409 draft_closed',
  ]);
  expect([...(await ordersOf(customer)), ...(await ordersOf(other))]).toHaveLength(1);
});

test('a message that arrives while the order is being written starts a draft of its own', async () => {
  const { customer, draft, items } = await newDraft();
  const replies = [];
  await backend.database.transaction(async (sql) => {
    await sql.script('lock table public.order_lines in share mode');
    replies.push(ok(confirm(clerk, draft, items)));
    await untilWaiting(sql, 1);
    replies.push(send(text(customer.phone, 'and 1 more')));
    await untilWaiting(sql, 2);
  });
  expect((await Promise.all(replies))[1]).toBe(200);
  const drafts = await draftsFrom(customer.phone);
  expect(
    Object.fromEntries(
      drafts.map(({ status, messages }) => [status, messages.map((one) => one.text)]),
    ),
  ).toEqual({
    ordered: [draft.messages[0].text],
    open: ['and 1 more'],
  });
});

test('a message that overtakes a confirmation stops it', async () => {
  const { customer, draft, items } = await newDraft();
  let reply;
  await backend.database.transaction(async (sql) => {
    await sql.query('select from public.customers where id = $1 for no key update', [customer.id]);
    reply = Promise.resolve(confirm(clerk, draft, items));
    await untilWaiting(sql, 1);
    await send(text(customer.phone, 'make it 3'));
  });
  expect([outcome(await reply), await ordersOf(customer)]).toEqual(['409 draft_changed', []]);
});

test('posts that come at once make one draft, with each message once', async () => {
  const phone = newPhone();
  const [a, b] = [text(phone, 'a', 2), text(phone, 'b', 1)];
  const all = () => Promise.all([send(a), send(b), send(a, b), send(b, a)]);
  expect(await race('inbox_drafts', all, 4)).toEqual([200, 200, 200, 200]);
  expect(await textsFrom(phone)).toEqual([['a', 'b']]);
});

test('jobs that overlap send a notice once', async () => {
  await withSettings({ sends_whatsapp_notices: true });
  const customer = await customerWithPhone();
  await ok(customer.api.rpc('start_whatsapp_notices', { phone: customer.phone }));
  await customer.orderWorth(500);
  await race('whatsapp_notices', () => times(3, runMessagesJob), 1);
  expect(await heardBy(customer.phone)).toHaveLength(1);
});
