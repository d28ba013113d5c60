import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { notifyHandler } from '../../functions/notify/handler.ts';
import { outboxOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { callJob, dropWaitingMail } from '../support/mail.ts';
import { pagesOf } from '../support/pdfs.ts';
import { change, customerOwing, newColleague, orderOf, outcome } from '../support/scenes.ts';
import { newAccount } from '../support/trade.ts';
import { changeOrder } from '../support/packing.ts';
import { newChicken, pack, placeOrder } from './scenes.ts';

beforeEach(dropWaitingMail);

/** Sends what waits. Gives the user's latest mail, with its attachments' names less their numbers. */
async function latestMail({ email }, env = {}) {
  await callJob(notifyHandler, env);
  const mail = (await backend.mailTo(email)).at(-1);
  expect(mail.text).not.toMatch(/undefined|null|NaN/);
  const attached = mail.attachments.map(({ filename }) => filename.replace(/-\d+\.pdf$/, ''));
  return { ...mail, attached };
}

async function textOf({ path }) {
  return (await pagesOf(await (await fetch(backend.url + path)).arrayBuffer())).join(' ');
}

test('a weighed order is confirmed as an estimate, and its invoice comes when it is packed', async () => {
  const customer = await backend.newCustomer();
  const order = await placeOrder(customer, { ...(await newChicken()), quantity: 1 });
  const confirmation = await latestMail(customer);
  expect(confirmation).toMatchObject({
    subject: expect.stringMatching(/^Order SO-\d+ received$/),
    attached: [],
  });
  expect(confirmation.text).toContain('about 1.8 kg, RM9.40/kg, about RM16.92');
  expect(confirmation.text).toContain('invoice the order when it is packed');

  await pack(order, { line_number: 1, grams: 2000 });
  const packed = await latestMail(customer);
  expect(packed.attached).toEqual(['Invoice-IVP']);
  expect(packed.text).toMatch(/RM18\.80 is due by.*甘榜雞 \(PKT\), 2 kg at RM9\.40\/kg: RM18\.80/s);
  expect(await textOf(packed.attachments[0])).toMatch(/甘榜雞.*2 kg.*Total RM18\.80/);
  expect(await (await fetch(`${backend.url}/local/mail`)).text()).toContain(
    packed.attachments[0].path,
  );
});

test('an invoiced order that packs short brings its debit note and credit note', async () => {
  const customer = await backend.newCustomer();
  const buns = await backend.newProduct(500, { description: 'Pau kaya' });
  const other = await backend.newProduct(400, { description: 'Pau kacang' });
  const order_number = await placeOrder(customer, { ...buns, quantity: 3 });
  expect((await latestMail(customer)).attached).toEqual(['Invoice-IVP']);

  await pack(order_number, { line_number: 1, quantity: 1, substitute: { ...other, quantity: 1 } });
  const mail = await latestMail(customer);
  expect(mail.subject).toMatch(/packed, with changes$/);
  expect(mail.attached).toEqual(['Debit-note-DNP', 'Credit-note-CNP']);
  expect(mail.text).toContain('RM9.00 is due by');
  expect(mail.text).toContain(
    '1 × Pau kaya (PKT), 2 short: RM5.00\n1 × Pau kacang (PKT), in place of Pau kaya: RM4.00',
  );
  expect(await textOf(mail.attachments[0])).toContain('Pau kacang in place of Pau kaya');
});

test('an invoice at delivery, a debit note, a credit note and a cancellation each bring their own', async () => {
  const customer = await backend.newCustomer({ invoice_at: 'delivery' });
  const order_number = await customer.orderWorth(1000);
  const act = async (name, args) => {
    await ok(staff.api.rpc(name, args));
    return latestMail(customer);
  };
  const why = { order_number, reason: 'Agreed by phone' };
  const mails = [
    await act('move_orders', { orders: [order_number], status: 'completed' }),
    await act('issue_debit_note', { ...why, amount_sen: 200 }),
    await act('issue_credit_note', { ...why, amount_sen: 300 }),
    await act('cancel_order', why),
  ];
  expect(mails.map(({ subject, attached }) => [subject.replace(/-\d+/, ''), ...attached])).toEqual([
    ['Invoice IVP for RM10.00', 'Invoice-IVP'],
    ['Debit note DNP for RM2.00', 'Debit-note-DNP'],
    ['Credit note CNP for RM3.00', 'Credit-note-CNP'],
    ['Order IVP cancelled', 'Credit-note-CNP', 'Credit-note-CNP'],
  ]);
  expect(await textOf(mails[3].attachments[1])).toContain('Total credited RM7.00');
});

test('a changed order, a back order and an order cancelled before its invoice say so', async () => {
  const customer = await backend.newCustomer({ invoice_at: 'packing' });
  const buns = await backend.newProduct(500);
  const first = await placeOrder(customer, { ...buns, quantity: 3 });
  const changes = { items: [{ ...buns, quantity: 2 }] };
  const order_number = await ok(customer.api.rpc('change_order', { order_number: first, changes }));
  expect((await latestMail(customer)).subject).toMatch(/^Order SO-\d+ changed to SO-\d+$/);

  await pack(order_number, { line_number: 1, quantity: 1 });
  const rest = await ok(staff.api.rpc('back_order_shortfall', { order_number }));
  expect((await latestMail(customer)).text).toContain('It brings what was short on IVP-');

  await ok(staff.api.rpc('cancel_order', { order_number: rest, reason: 'Not needed' }));
  expect(await latestMail(customer)).toMatchObject({
    text: expect.stringContaining('It had not been invoiced'),
    attached: [],
  });
});

test('staff mail a statement to every login of a customer, and that is audited', async () => {
  const { customer, orders } = await customerOwing(1250);
  const colleague = await newColleague(customer);
  const { year, month } = await orderOf(customer, orders[0]);
  const send = (more) =>
    staff.api.rpc('mail_statement', { customer_id: customer.id, year, month, ...more });

  expect((await ok(send())).sort()).toEqual([customer.email, colleague.email].sort());
  const mail = await latestMail(colleague);
  expect(mail.text).toMatch(/owed RM12\.50.*provisional/s);
  expect(await textOf(mail.attachments[0])).toContain('Closing balance RM12.50');
  const audited = { customer_id: customer.id, action: 'statement-mailed' };
  expect(await ok(staff.api.from('audit_entries').select().match(audited))).toHaveLength(1);

  expect(outcome(await send({ year: 2001 }))).toBe('404 no_statement');
  const { id: customer_id } = await newAccount();
  await ok(staff.api.rpc('record_receipt', { customer_id, amount_sen: 100, method: 'cash' }));
  expect(outcome(await send({ customer_id }))).toBe('409 no_login');
});

test('a mail whose PDF cannot be made goes with its link alone', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const { customer, orders } = await customerOwing(100);

  expect(await latestMail(customer, { SITE_URL: `${backend.url}/no-fonts` })).toMatchObject({
    text: expect.stringContaining(`/orders/${orders[0]}`),
    attached: [],
  });
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('.ttf is not there'));
});

test('so does one that two workers have died holding', async () => {
  const { customer } = await customerOwing(100);
  await change('mail_outbox', { id: (await outboxOf(customer))[0].id }, { attempts: 2 });
  expect((await latestMail(customer)).attached).toEqual([]);
});

test('a run that has used its time for PDFs leaves the rest to the next', async () => {
  await customerOwing(100, 200);
  const run = async () => (await callJob(notifyHandler, { MAIL_PDF_BUDGET_MS: '0.01' })).body.sent;
  expect([await run(), await run(), await run()]).toEqual([1, 1, 0]);
});

test('a change keeps a discount, and its mail has every document that it issued', async () => {
  const customer = await backend.newCustomer();
  const order_number = await customer.orderWorth(10_000);
  await ok(
    staff.api.rpc('issue_credit_note', { order_number, reason: 'Goodwill', amount_sen: 500 }),
  );
  const items = [{ ...(await newChicken()), quantity: 1 }];
  const refused = await changeOrder(staff, order_number, { items });
  expect(refused.error.hint).toBe('credit_would_be_lost');

  const changed = await ok(changeOrder(staff, order_number, { po_reference: 'PO-2' }));

  expect(await orderOf(customer, changed)).toMatchObject({ due_sen: 9500, is_replaced: false });
  expect(await orderOf(customer, order_number)).toMatchObject({ due_sen: 0, is_replaced: true });
  const { attached, attachments } = await latestMail(customer);
  expect(attached).toEqual(['Invoice-IVP', 'Credit-note-CNP', 'Credit-note-CNP']);
  expect(await textOf(attachments[1])).toContain('Total credited RM5.00');
  expect(await textOf(attachments[2])).toContain('Total credited RM95.00');
});
