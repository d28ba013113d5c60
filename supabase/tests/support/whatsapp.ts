// A customer's phone, the posts that WhatsApp would make for it, and the inbox as staff see it.
import { randomInt } from 'node:crypto';
import { envelope, newMessageId, postSigned, unixTime } from '../../local/whatsapp/webhook.ts';
import { backend } from './backend.ts';
import { ok } from './harness.ts';

const env = backend.functionEnv;

export const clerk = await backend.newStaff('sales');

export const newPhone = () => `+6017${randomInt(1e6, 1e7)}1`;

export async function customerWithPhone(fields = {}) {
  const phone = newPhone();
  return { phone, ...(await backend.newCustomer({ phone_number: phone, ...fields })) };
}

export const text = (phone, body, minutesAgo = 0) => ({
  id: newMessageId(),
  from: phone.slice(1),
  timestamp: unixTime(Date.now() - minutesAgo * 60_000),
  type: 'text',
  text: { body },
});

export const postOf = (updates) => JSON.stringify(envelope(env, updates));

export const post = async (updates) => (await postSigned(env, postOf(updates))).status;

export const send = (...messages) => post({ messages });

export async function runMessagesJob() {
  const { status, body } = await backend.runJob('messages');
  if (status !== 200) throw new Error(body.error.message);
  return body;
}

// The embedded Data API reads +60… in a filter as a number, so these match the plus with a wildcard.
export const draftsFrom = (sender, { api } = clerk) =>
  ok(
    api
      .from('inbox_drafts_view')
      .select()
      .like('sender', sender.replace('+', '_'))
      .order('first_sent_at'),
  );

export const textsFrom = async (sender) =>
  (await draftsFrom(sender)).map(({ messages }) => messages.map((message) => message.text));

export const confirm = ({ api }, { id, version, customer_id }, items, more = {}) =>
  api.rpc('confirm_inbox_draft', { id, version, desk_order: { customer_id, items }, ...more });

/** A customer who has written once, their draft, and something to order. */
export async function newDraft(fields = {}) {
  const customer = await customerWithPhone(fields);
  const product = await backend.newProduct(1000);
  await send(text(customer.phone, '2 lamb leg'));
  const [draft] = await draftsFrom(customer.phone);
  return { customer, draft, items: [{ ...product, quantity: 2 }] };
}

/** Sends all that waits for this phone, without WhatsApp's pause, and gives what the sandbox phone shows. */
export async function heardBy(phone) {
  const due = () =>
    backend.sql(
      `with paced as (update public.whatsapp_notices set last_attempt_at = null where phone = $1 and status <> 'queued')
       select from public.whatsapp_notices where phone = $1 and attempts = 0 and status = 'queued'`,
      [phone],
    );
  for (let runs = 0; runs < 10 && (await due()).length > 0; runs += 1) await runMessagesJob();
  const chat = await fetch(
    `${backend.url}/local/whatsapp/chat.json?phone=${encodeURIComponent(phone)}`,
  );
  return (await chat.json()).filter(({ is_from_shop }) => is_from_shop).map((one) => one.text);
}

/** Through the sandbox phone's own form. */
export async function typeOn(phone, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const url = `${backend.url}/local/whatsapp?phone=${encodeURIComponent(phone)}`;
  return (await fetch(url, { method: 'POST', body, headers: { origin: backend.url } })).text();
}
