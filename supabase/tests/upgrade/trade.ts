// What a fixture holds beyond the demo. It is all done through the release's API, as its users would.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const ADMIN = 'admin@bekal.example';

const DAY_MS = 86_400_000;
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const PDF = Buffer.from('%PDF-1.4\n%\xe2\xe3\xcf\xd3\n%%EOF\n', 'latin1');
const PLACE = {
  address_line_1: '8 Jalan Ujian',
  postal_code: '47301',
  city: 'Petaling Jaya',
  state: 'Selangor',
  country: 'Malaysia',
  person_in_charge: "Nur'ain 陈",
  phone_number: '+60123456789',
};

const ok = async (request) => assert.ifError((await request).error);

/** Trades for some days from tomorrow, and returns what it has left unfinished. */
export async function trade({ shop, calls, passwords, setClock }) {
  const { call, clientOf } = calls;
  const rpc = (as, name, args) => call({ as, rpc: name, args });
  const staff = (name, args) => rpc(ADMIN, name, args);
  const rows = (from, args) => call({ as: ADMIN, from, args });
  const start = Date.now() + DAY_MS;
  const day = (number) => new Date(start + number * DAY_MS).toISOString().slice(0, 10);
  const goTo = (number) => setClock(new Date(`${day(number)}T10:00+08:00`));

  async function signUp(name) {
    const email = `${name}@upgrade.example`;
    passwords[email] = `invented-for-${name}`;
    await ok(calls.visitor().auth.signUp({ email, password: passwords[email] }));
    const { text } = (await calls.mailbox()).findLast(({ to }) => to === email);
    await fetch(/http:\/\/[^\s\]]+verify[^\s\]]+/.exec(text)[0], { redirect: 'manual' });
    const [{ id }] = await call({ as: email, from: 'profiles' });
    return { email, id };
  }

  async function join(name, customer_id) {
    const { email } = await signUp(name);
    const token = await staff('invite_to_customer', { customer_id, email });
    await rpc(email, 'accept_invitation', { token });
    return email;
  }

  async function fillCart(as, ...quantities) {
    const sizes = await call({ as, from: 'products_view', args: { is_out_of_stock: false } });
    const items = quantities.map((quantity, index) => {
      const { code, uom } = sizes[index * 7 + quantities.length];
      return { code, uom, quantity };
    });
    return (await rpc(as, 'add_to_cart', { items })).cart_id;
  }

  async function order(as, quantities, more = {}) {
    const args = { cart_id: await fillCart(as, ...quantities), shipping_address_id: null, ...more };
    return (await call({ as, edge: 'order', args })).order_number;
  }

  const startPayment = (as, args) => call({ as, edge: 'payment', args });

  async function pay({ action, fields }, outcome, status) {
    const post = (url, form) => fetch(url, { method: 'POST', body: new URLSearchParams(form) });
    await post(action, fields);
    await post(`${action}/${fields.PaymentID}`, { outcome, method: 'CC' });
    // The sandbox's callback comes in its own time.
    for (let tries = 0; tries < 100; tries++) {
      if ((await rows('payments', { payment_id: fields.PaymentID, status })).length) return;
      await sleep(100);
    }
    assert.fail(`${fields.PaymentID} did not become ${status}.`);
  }

  await goTo(0);
  await staff('change_settings', { changes: { minimum_order_quantity: 6 } });
  await staff('save_holiday', { day: day(90), name: 'Stocktake' });
  const admin = await clientOf(ADMIN);
  await ok(
    admin.storage.from('product-images').upload('own.png', PNG, { contentType: 'image/png' }),
  );
  await staff('set_product_picture', { code: '00120', path: 'own.png' });

  // Customers and debts from the earlier books.
  const listed = {
    term: 'P_30Days',
    price_tag: 'P_Agent',
    credit_limit_sen: 900_000,
    postcode: '59100',
    city: 'Kuala Lumpur',
  };
  await staff('import_customers', {
    rows: [
      { code: '300-L01', company_name: 'Kafé "Lama" & Anak', branch_name: 'Bangsar' },
      { code: '300-L02', company_name: '老街茶室', branch_name: 'Cheras' },
    ].map((row, index) => ({
      ...listed,
      ...row,
      line: index + 2,
      address_1: `${index + 2} Jalan Satu`,
    })),
  });
  await staff('import_invoices', {
    rows: [
      [
        '300-L01',
        'OLD-1',
        45_495,
        { amount_sen: 60_000, invoice_date: day(-50), due_date: day(30) },
      ],
      ['300-L01', 'OLD-2', 9_900],
      ['300-L01', 'OLD-CN-1', -3_570],
      ['300-L02', 'OLD-3', 12_000],
    ].map(([customer_code, invoice_number, due_sen, more], index) => ({
      line: index + 2,
      customer_code,
      invoice_number,
      due_sen,
      invoice_date: day(-10),
      ...more,
    })),
  });
  const [mistaken] = await rows('orders_view', { invoice_number: 'OLD-2' });
  await staff('cancel_order', {
    order_number: mistaken.order_number,
    reason: 'Imported by mistake',
  });
  const [cafe] = await rows('customers', { customer_code: '300-L01' });
  const [teahouse] = await rows('customers', { customer_code: '300-L02' });
  const [{ address_id }] = await rows('shipping_addresses', { customer_id: cafe.id });
  const owner = await join('owner', cafe.id);
  const colleague = await join('colleague', cafe.id);
  const saver = await join('saver', teahouse.id);

  // Orders, and each way of correcting one.
  const delivered = {
    shipping_address_id: address_id,
    po_reference: 'PO 7/A',
    note: 'Back door\nRing twice',
  };
  const withFee = await order(owner, [2, 3], delivered);
  const large = await order(colleague, [12, 5, 4], delivered);
  await rpc(owner, 'withdraw_order', { order_number: await order(owner, [1]) });
  await staff('cancel_order', {
    order_number: await order(colleague, [4]),
    reason: 'Out of stock',
  });
  await goTo(2);
  await staff('move_orders', { orders: [withFee, large], status: 'packed' });
  await staff('move_orders', { orders: [withFee], status: 'dispatched' });
  await staff('issue_credit_note', {
    order_number: large,
    reason: 'Thawed',
    lines: [{ line_number: 1, quantity: 2 }],
  });
  await staff('issue_credit_note', { order_number: withFee, reason: 'Late', amount_sen: 505 });

  // Money in and out.
  const money = (customer, amount_sen, method) => ({
    customer_id: customer.id,
    amount_sen,
    method,
  });
  const bounced = await staff('record_receipt', {
    ...money(cafe, 20_000, 'cheque'),
    reference: 'CHQ 001',
  });
  await staff('record_receipt', money(teahouse, 30_000, 'cash'));
  await goTo(8);
  await staff('reverse_receipt', { entry_id: bounced, reason: 'The cheque bounced' });
  const receipt = {
    ...money(cafe, 7_777, 'bank-transfer'),
    received_on: day(4),
    orders: [large],
    request_id: crypto.randomUUID(),
  };
  await staff('record_receipt', receipt);
  await staff('record_refund', money(teahouse, 2_500, 'bank-transfer'));
  const wrongRefund = await staff('record_refund', money(teahouse, 100, 'cash'));
  await staff('reverse_refund', { entry_id: wrongRefund, reason: 'Entered twice' });
  const pickUp = { type: 'pay-now', shipping_address_id: null };
  const retail = 'retail@bekal.example';
  const cart_id = await fillCart(retail, 3, 1);
  await pay(await startPayment(retail, { ...pickUp, cart_id }), 'decline', 'declined');
  await pay(await startPayment(retail, { ...pickUp, cart_id }), 'approve', 'paid');
  await staff('export_to_accounting');
  await calls.sendMail();

  // From here on mail stays unsent, and there is some of every kind.
  await goTo(9);
  const late = await order(colleague, [7], delivered);
  const overpay = await startPayment(owner, { type: 'credit', orders: [late] });
  await staff('record_receipt', { ...money(cafe, 1_000, 'cash'), orders: [late] });
  await pay(overpay, 'approve', 'paid');
  for (const [outlet_name, is_deliverable] of [
    ['Damansara', true],
    ['Pulau Jauh', false],
  ]) {
    const address_id = await rpc(owner, 'save_address', { address: { ...PLACE, outlet_name } });
    await staff('decide_address', { address_id, is_deliverable });
  }
  for (const status of ['approved', 'rejected']) {
    const { email, id } = await signUp(status);
    const api = await clientOf(email);
    const path = `${id}/licence.pdf`;
    await rpc(email, 'start_application', { category: 'retail' });
    await ok(api.from('forms_retail_information').insert(PLACE));
    await ok(
      api.storage.from('user-documents').upload(path, PDF, { contentType: 'application/pdf' }),
    );
    await rpc(email, 'add_document', { path, file_name: '执照 (1).pdf' });
    await rpc(email, 'submit_application');
    const { summary } = await staff('get_application', { user_id: id });
    await staff('decide_application', {
      user_id: id,
      status,
      version: summary.version,
      reason: 'The licence has expired',
      staff_form: {
        account_number: '300-000',
        approved_credit_limit_sen: 0,
        approved_credit_overdue_limit_sen: 0,
        price_tag: 'P_Retail',
        agent: 'P_Aina',
        term: 'P_Cash',
        submitted_by: 'Aina',
        approved_by: 'Ravi',
        date_updated: day(9),
        remark: 'Seen',
      },
    });
  }
  const { email: invitee } = await signUp('invitee');
  const token = await staff('invite_to_customer', { customer_id: teahouse.id, email: invitee });

  const payNow = { type: 'pay-now', ...delivered, cart_id: await fillCart(owner, 1, 2, 1) };
  await pay(await startPayment(owner, payNow), 'pending', 'pending');
  // The payment is for the cart as it stood, at the prices of that time.
  const [{ code, uom, price_sen }] = await call({ as: owner, from: 'cart_items_view' });
  await staff('set_product_prices', {
    code,
    prices: [{ uom, price_tag: 'P_Agent', price_sen: price_sen + 100 }],
  });
  const phrase = { query: 'the usual pastry' };
  await rpc(saver, 'remember_order_choices', { lines: [{ ...phrase, choice: { code, uom } }] });
  const openCart = await fillCart(saver, 2, 9);

  const [{ kinds }] = await shop.database.query(
    'select count(distinct kind)::int as kinds from public.mail_outbox where sent_at is null',
  );
  assert.equal(kinds, 10, 'Leave unsent mail of every kind in functions/notify/letters.ts.');
  return { owner, saver, invitee, token, phrase, openCart, receipt, late };
}
