// Calls to a shop, written as data, so that a fixture can hold each with the release's answer.
import { createHash } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import { PUBLISHABLE_KEY } from '../../local/project.ts';

const isScalar = (value) => value === null || typeof value !== 'object';

/** A table has no order of its own, so rows are sorted by the plain columns of `model`. */
export function sortedLike(model, rows) {
  const columns = Object.keys(model[0] ?? {}).filter((name) =>
    model.every((row) => isScalar(row[name])),
  );
  const key = (row) => JSON.stringify(columns.map((name) => row[name]));
  return rows.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

function dataOf({ data, error }, what) {
  if (error) throw new Error(`${JSON.stringify(what)}: ${error.message}`);
  return data;
}

/** `passwords` is by email address. Each login logs in at its first call. */
export function callsTo(shop, passwords) {
  const clients = new Map();
  const visitor = () =>
    createClient(shop.url, PUBLISHABLE_KEY, {
      auth: { persistSession: false, autoRefreshToken: false },
    });

  async function clientOf(email) {
    if (!clients.has(email)) {
      const api = visitor();
      dataOf(await api.auth.signInWithPassword({ email, password: passwords[email] }), email);
      clients.set(email, api);
    }
    return clients.get(email);
  }

  async function call(what) {
    const { as, rpc, from, edge, bucket, path, args = {} } = what;
    const api = await clientOf(as);
    if (rpc) return dataOf(await api.rpc(rpc, args), what);
    if (from) return dataOf(await api.from(from).select().match(args), what);
    if (edge) return dataOf(await api.functions.invoke(edge, { body: args }), what);
    const file = dataOf(await api.storage.from(bucket).download(path), what);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { type: file.type, sha256: createHash('sha256').update(bytes).digest('hex') };
  }

  async function runJob(name) {
    const headers = { authorization: `Bearer ${shop.functionEnv.JOBS_SECRET}` };
    return dataOf(await visitor().functions.invoke(name, { headers }), name);
  }

  const mailbox = async () => (await fetch(`${shop.url}/local/mail.json`)).json();

  /** Sends what waits in the outbox, and returns it as it arrived, with links as paths. */
  async function sendMail() {
    const { length } = await mailbox();
    // Jobs go by the real clock, which is not the one that the fixture was made by.
    await shop.database.script(`update public.mail_outbox set next_attempt_at = now()
      where next_attempt_at is not null`);
    await runJob('notify');
    return (await mailbox()).slice(length).map(({ to, subject, text }) => ({
      to,
      text: `${subject}\n${text.replaceAll(shop.url, '')}`,
    }));
  }

  /** The gateway takes the money for each payment left pending, and the job finds that out. */
  async function settlePayments() {
    await shop.database.script(`
      update bekal_local.gateway set result = result || '{"TxnStatus": "0", "AuthCode": "123456"}'
      where result ->> 'TxnStatus' = '2';
      update public.payments set next_query_at = now() where next_query_at is not null`);
    await runJob('payment-query');
  }

  return { visitor, clientOf, call, mailbox, sendMail, settlePayments };
}
