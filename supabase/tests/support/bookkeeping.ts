// The steps that the property tests of the books take, each through the public functions.
import fc from 'fast-check';
import { backend } from './backend.ts';
import { newCoins } from './cases.ts';

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** `pick` chooses among the orders, receipts or days that there are by then. */
export const stepAmong = (...actions) =>
  fc.record({
    action: fc.constantFrom(...actions),
    sen: fc.integer({ min: 1, max: 3000 }),
    pick: fc.nat(11),
  });

export async function newCast(customerFields = {}) {
  return {
    customer: await backend.newCustomer(customerFields),
    staff: await backend.newStaff(),
    itemsWorth: await newCoins(),
  };
}

/** Books with an invoice for RM10 and one receipt. A step gives its `conflict`, if it is refused. */
export async function openBooks(session, cast, receivedSen) {
  const [customer, staff] = [session.as(cast.customer), session.as(cast.staff)];
  const [orders, receipts, adjustments] = [[], [], []];
  const reason = 'Agreed by phone';
  const money = (amount_sen) => ({ customer_id: cast.customer.id, amount_sen, method: 'cash' });
  const among = (list, pick) => list[pick % list.length];
  const cartWorth = async (sen) => ({
    cart_id: (await customer.rpc('add_to_cart', { items: cast.itemsWorth(sen) })).cart_id,
  });

  const steps = {
    async order({ sen }) {
      const reply = await customer.attempt('place_order', await cartWorth(sen));
      if (!reply.conflict) orders.push(reply.data);
      return reply;
    },
    async card({ sen }) {
      const reply = await customer.attempt('start_cart_payment', await cartWorth(sen));
      // Spare credit may have paid for it all.
      if (reply.conflict || reply.data.order_number) return reply;
      const { payment_id } = reply.data;
      const transaction = { PymtMethod: 'CC', TxnID: `TXN${payment_id}`, TxnStatus: '0' };
      await session.service.rpc('record_payment_result', {
        payment_id,
        status: 'paid',
        transaction,
      });
      return reply;
    },
    async receive({ sen, pick, received_on }) {
      const receipt = { ...money(sen), received_on, orders: `{${among(orders, pick)}}` };
      const reply = await staff.attempt('record_receipt', receipt);
      if (!reply.conflict) receipts.push(reply.data);
      return reply;
    },
    reverse: ({ pick }) =>
      staff.attempt('reverse_receipt', { entry_id: among(receipts, pick), reason }),
    refund: ({ sen }) => staff.attempt('record_refund', money(sen)),
    credit: ({ sen, pick }) =>
      staff.attempt('issue_credit_note', {
        order_number: among(orders, pick),
        reason,
        amount_sen: sen,
      }),
    async adjust({ sen, pick }) {
      const reply = await staff.attempt('record_adjustment', {
        customer_id: cast.customer.id,
        kind: among(['write-off', 'rebate', 'contra'], pick),
        amount_sen: sen,
        reason,
        orders: pick % 2 ? `{${among(orders, pick)}}` : '{}',
      });
      if (!reply.conflict) adjustments.push(reply.data);
      return reply;
    },
    unadjust: async ({ pick }) =>
      adjustments.length
        ? staff.attempt('reverse_adjustment', { entry_id: among(adjustments, pick), reason })
        : { conflict: 'There is no adjustment to reverse.' },
    cancel: ({ pick }) =>
      staff.attempt('cancel_order', { order_number: among(orders, pick), reason }),
  };

  orders.push(await customer.rpc('place_order', await cartWorth(1000)));
  receipts.push(await staff.rpc('record_receipt', money(receivedSen)));
  return { customer, take: (step) => steps[step.action](step) };
}
