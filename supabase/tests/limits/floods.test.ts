import { expect, test } from 'vitest';
import { applicantWhoIs, outboxOf, staff } from '../support/accounts.ts';
import { decide, outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail } from '../support/mail.ts';
import { approve, formOf, payInvoices } from '../support/payments.ts';
import { at, outcome, withSettings } from '../support/scenes.ts';

type Customer = Awaited<ReturnType<typeof backend.newCustomer>>;

/** How often each outcome came, in this many turns. */
async function tally(turns: number, act: (turn: number) => PromiseLike<object>) {
  const counts: Record<string, number> = {};
  for (let turn = 0; turn < turns; turn += 1) {
    const result = outcome(await act(turn));
    counts[result] = (counts[result] ?? 0) + 1;
  }
  return counts;
}

const mailCount = async (user: { id: string }, wanted: string): Promise<number> =>
  (await outboxOf(user)).filter(({ kind }: { kind: string }) => kind === wanted).length;

async function orderOne(customer: Customer, item: object) {
  return customer.api.rpc('place_order', {
    cart_id: await customer.addToCart({ ...item, quantity: 1 }),
  });
}

test('a loop of ordering and cancelling stops after 30 cancellations, for an hour', async () => {
  await at('2031-03-03 09:00');
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 100 });
  const item = await backend.newProduct(100);
  let order_number = 0;
  const withdraw = () => customer.api.rpc('withdraw_order', { order_number });

  const counts = await tally(34, async () => {
    const placed = await orderOne(customer, item);
    if (placed.error) return placed;
    order_number = placed.data;
    return withdraw();
  });

  expect(counts).toEqual({ '200': 30, '429 too_many_cancellations': 1, '409 credit_limit': 3 });
  expect(await mailCount(customer, 'order-confirmation')).toBe(31);
  await at('2031-03-03 10:01');
  expect(outcome(await withdraw())).toBe('200');
});

test("a run of orders is never refused, loses no mail and holds up nobody else's", async () => {
  await dropWaitingMail();
  const [busy, other] = [await backend.newCustomer(), await backend.newCustomer()];
  const item = await backend.newProduct(100);

  expect(await tally(70, () => orderOne(busy, item))).toEqual({ '200': 70 });
  await other.orderWorth(100);

  const service = backend.serviceRole();
  const sentFor: string[] = [];
  for (let turn = 0; turn < 71; turn += 1)
    sentFor.push((await ok(service.rpc('claim_mail')))[0].customer_id);
  expect(sentFor).toEqual([...Array(60).fill(busy.id), other.id, ...Array(10).fill(busy.id)]);
});

test('editing an address over and over mails staff 20 times', async () => {
  await withSettings({ staff_email: 'office@test.example' }, 'office_settings');
  const customer = await backend.newCustomer();
  const edit = (turn: number) =>
    customer.api.rpc('save_address', {
      address_id: customer.addressId,
      address: outlet({ address_line_1: `${turn} Jalan Ulang` }),
    });

  expect(await tally(25, edit)).toEqual({ '200': 25 });
  expect(await mailCount(customer, 'address-review')).toBe(20);
});

test('an applicant can mail staff again only after staff have decided', async () => {
  await withSettings({ staff_email: 'office@test.example' }, 'office_settings');
  const user = await applicantWhoIs('pending-review');
  const applyAgain = () => user.api.rpc('reapply').then(() => user.api.rpc('submit_application'));

  expect(await tally(3, applyAgain)).toEqual({ '409 application_locked': 3 });
  await ok(decide(staff, user, 'rejected'));
  expect(await tally(3, applyAgain)).toEqual({ '204': 1, '409 application_locked': 2 });
  expect(await mailCount(user, 'new-application')).toBe(2);
});

test('a customer can leave 60 payments unfinished in an hour, and 200 in a day', async () => {
  await at('2031-03-03 09:00');
  const customer = await backend.newCustomer();
  const orders = [await customer.orderWorth(100)];
  const start = () => customer.api.rpc('start_invoice_payment', { orders });
  // One that is paid does not count.
  await approve(await formOf(payInvoices(customer, [await customer.orderWorth(100)])));

  for (const [time, allowed] of [
    ['03 09:00', 60],
    ['03 11:00', 60],
    ['03 13:00', 60],
    ['03 15:00', 20],
  ] as const) {
    await at(`2031-03-${time}`);
    expect(await tally(allowed + 1, start)).toEqual({ '200': allowed, '429 too_many_payments': 1 });
  }
  expect(outcome(await payInvoices(customer, orders))).toBe('429 too_many_payments');
  await at('2031-03-04 09:01');
  expect(outcome(await start())).toBe('200');
});
