import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whatsappWebhookHandler } from '../../functions/whatsapp-webhook/handler.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { change, ordersOf, withSettings } from '../support/scenes.ts';
import {
  clerk,
  confirm,
  customerWithPhone,
  draftsFrom,
  newDraft,
  newPhone,
  post,
  postOf,
  send,
  text,
  textsFrom,
  typeOn,
} from '../support/whatsapp.ts';

const env = backend.functionEnv;
const WEBHOOK = `${backend.url}/functions/v1/whatsapp-webhook`;

const signed = (body, secret = env.WHATSAPP_APP_SECRET) =>
  `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

async function postRaw(body, signature?) {
  const headers = signature ? { 'x-hub-signature-256': signature } : {};
  return (await fetch(WEBHOOK, { method: 'POST', body, headers })).status;
}

test('the handshake gives the bare challenge, for the right token alone', async () => {
  const ask = (token) =>
    fetch(`${WEBHOOK}?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=${token}`);
  expect(await (await ask(env.WHATSAPP_VERIFY_TOKEN)).text()).toBe('1158');
  expect([(await ask('guess')).status, (await ask('')).status]).toEqual([403, 403]);
});

test('only a post signed over its own bytes with the app secret is stored', async () => {
  const phone = newPhone();
  const body = JSON.stringify(
    JSON.parse(postOf({ messages: [text(phone, '两箱 ayam')] })),
    null,
    2,
  );
  expect([
    await postRaw(body),
    await postRaw(body, signed(body, env.WHATSAPP_VERIFY_TOKEN)),
    await postRaw(body.replace('ayam', 'ikan'), signed(body)),
    await postRaw(JSON.stringify(JSON.parse(body)), signed(body)),
    await postRaw('{', signed('{')),
  ]).toEqual([401, 401, 401, 401, 400]);
  expect(await textsFrom(phone)).toEqual([]);

  expect(await postRaw(body, signed(body))).toBe(200);
  expect(await textsFrom(phone)).toEqual([['两箱 ayam']]);
});

test('a shop with no secret takes no post, and one that cannot store a post does not answer 200', async () => {
  const body = postOf({ messages: [text(newPhone(), 'ayam')] });
  const answerOf = async (settings, secret?) => {
    const headers = { 'x-hub-signature-256': signed(body, secret) };
    const request = new Request(WEBHOOK, { method: 'POST', body, headers });
    return (await whatsappWebhookHandler({ ...env, ...settings })(request)).status;
  };
  expect(await answerOf({ WHATSAPP_APP_SECRET: '' }, '')).toBe(403);
  expect(await answerOf({ SUPABASE_SECRET_KEYS: env.SUPABASE_PUBLISHABLE_KEYS })).not.toBe(200);
});

test('the largest post that WhatsApp makes is stored whole, and a larger one is refused', async () => {
  const phones = Array.from({ length: 20 }, newPhone);
  const messages = Array.from({ length: 1000 }, (_, index) =>
    text(phones[index % 20], `${index} `.padEnd(2900, 'x')),
  );
  const padded = postOf({ messages }) + ' '.repeat(1_200_000);
  expect(await postRaw(padded, signed(padded))).toBe(413);
  expect(await textsFrom(phones[0])).toEqual([]);

  expect([await send(...messages), await send(...messages)]).toEqual([200, 200]);
  for (const phone of phones)
    expect((await textsFrom(phone)).map(({ length }) => length)).toEqual([50]);
});

test('however posts are repeated and reordered, the drafts are those of the order of sending', async () => {
  const cases = fc
    .array(fc.constantFrom(1, 20, 29, 31, 50), { minLength: 2, maxLength: 5 })
    .chain((gaps) => {
      const twice = [...gaps.keys(), ...gaps.keys()];
      return fc.tuple(fc.constant(gaps), fc.shuffledSubarray(twice, { minLength: twice.length }));
    });
  const property = fc.asyncProperty(cases, async ([gaps, arrivals]) => {
    const phone = newPhone();
    const expected = [];
    let minutesAgo = 300;
    const messages = gaps.map((gap, index) => {
      if (index === 0 || gap > 30) expected.push([]);
      expected.at(-1).push(`m${index}`);
      return text(phone, `m${index}`, (minutesAgo -= gap));
    });
    for (const index of arrivals) await send(messages[index]);
    expect(await textsFrom(phone)).toEqual(expected);
  });
  await fc.assert(property, { seed: 20, numRuns: 15 });
});

test('a message that fills the gap between two drafts joins them', async () => {
  const phone = newPhone();
  await send(text(phone, 'a', 50), text(phone, 'c', 0));
  expect(await textsFrom(phone)).toEqual([['a'], ['c']]);
  await send(text(phone, 'b', 25));
  expect(await textsFrom(phone)).toEqual([['a', 'b', 'c']]);
});

test('a repeat that comes after the order makes no draft, and a new message makes one', async () => {
  const { customer, items } = await newDraft();
  const message = text(customer.phone, 'again');
  await send(message);
  await ok(confirm(clerk, (await draftsFrom(customer.phone))[0], items));
  await send(message);
  expect(await draftsFrom(customer.phone)).toMatchObject([{ status: 'ordered' }]);
  await send(text(customer.phone, 'more'));
  expect((await draftsFrom(customer.phone)).map(({ status }) => status).sort()).toEqual([
    'open',
    'ordered',
  ]);
  expect(await ordersOf(customer)).toHaveLength(1);
});

test('an odd entry costs no other, and is itself kept for a person', async () => {
  const phone = newPhone();
  const odd = (more) => ({ ...text(phone, ''), text: undefined, ...more });
  const messages = [
    null,
    text(phone, 'nul\0 half\ud83d', 3),
    odd({ type: 'unsupported', timestamp: 'soon' }),
    odd({ type: 'reaction', reaction: { emoji: '👍' } }),
    odd({ id: undefined, text: { body: 'no id' }, timestamp: '9999999999' }),
  ];
  expect([await post({ messages, statuses: [{ id: 7 }] }), await post({ messages })]).toEqual([
    200, 200,
  ]);
  const [draft, ...others] = await draftsFrom(phone);
  expect(others).toEqual([]);
  expect(draft.messages.map((one) => [one.kind, one.text])).toEqual([
    ['text', 'nul\uFFFD half\uFFFD'],
    ['other', ''],
    ['text', 'no id'],
  ]);
});

test('the customer is found by its own number, a login’s or an outlet’s, however that is written', async () => {
  const [own, login, outlet, shared] = Array.from({ length: 4 }, newPhone);
  const local = (phone) => `${phone.slice(2, 5)}-${phone.slice(5, 9)} ${phone.slice(9)}`;
  const customer = await backend.newCustomer({ phone_number: `03-5000 0001 / ${local(own)}` });
  await change('profiles', { id: customer.id }, { personal_phone: login });
  await backend.newAddress(customer.id, { phone_number: local(outlet) });
  await backend.newAddress(customer.id, { phone_number: shared });
  await backend.newCustomer({ phone_number: shared });
  await backend.newCustomer({ phone_number: own, status: 'pending-review' });

  const found = [];
  for (const phone of [own, login, outlet, shared, newPhone()]) {
    await send(text(phone, 'hello'));
    found.push((await draftsFrom(phone))[0].customer_id);
  }
  expect(found).toEqual([customer.id, customer.id, customer.id, null, null]);
});

test('someone who hides their number is shown by name, and turns the inbox on', async () => {
  await withSettings({ uses_inbox: false });
  const pages = async () => (await ok(clerk.api.from('storefront_view').select().single())).pages;
  expect(await pages()).not.toContain('inbox');
  const user_id = `MY.${Date.now()}`;
  await post({
    contacts: [{ user_id, profile: { name: 'Yati' } }],
    messages: [{ ...text('+', 'hello'), from: undefined, from_user_id: user_id }],
  });
  expect(await draftsFrom(user_id)).toMatchObject([{ sender_name: 'Yati', customer_id: null }]);
  expect(await pages()).toContain('inbox');
});

test('a photo from the sandbox phone is given to sales, and to nobody else', async () => {
  const customer = await customerWithPhone();
  const file = new File(['picture'], 'list.jpg', { type: 'image/jpeg' });
  const page = await typeOn(customer.phone, { text: '<b>this</b>', file, twice: 'yes' });
  expect(page).toContain('&lt;b&gt;this');

  const [{ messages, has_attachment }] = await draftsFrom(customer.phone);
  expect([messages, has_attachment]).toMatchObject([
    [{ kind: 'image', text: '<b>this</b>' }],
    true,
  ]);
  const fetchAs = ({ api }) =>
    api.functions.invoke('whatsapp-media', { body: { message_id: messages[0].id } });
  expect(await (await ok(fetchAs(clerk))).text()).toBe('picture');
  for (const other of [customer, await backend.newStaff('warehouse')])
    expect((await fetchAs(other)).error.context.status).toBe(404);
});
