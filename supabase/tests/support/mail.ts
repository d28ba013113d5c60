import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { notifyHandler } from '../../functions/notify/handler.ts';
import { backend } from './backend.ts';

/** Gives up the mail that is waiting, so that a job meets only what the test queues next. */
export async function dropWaitingMail() {
  await backend.sql(
    'update public.mail_outbox set next_attempt_at = null where next_attempt_at is not null',
  );
}

/** Calls a job's handler, built with these changes to its environment. */
export async function callJob(makeHandler, env, secret = backend.functionEnv.JOBS_SECRET) {
  const headers = secret === null ? {} : { authorization: `Bearer ${secret}` };
  const response = await makeHandler({ ...backend.functionEnv, ...env })(
    new Request(backend.url, { method: 'POST', headers }),
  );
  return { status: response.status, body: await response.json() };
}

export const notifyThrough = async (port) =>
  (await callJob(notifyHandler, { SMTP_URL: `smtp://127.0.0.1:${port}` })).body;

/** A loopback mail server for one test. It keeps each mail whole, with its envelope's recipients. */
export async function mailServer({ port = 0, ...options } = {}) {
  const received = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 200,
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
    ...options,
  });
  const server = smtp.listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
  return { port: server.address().port, received };
}

/** Sends what waits, and returns the text of the user's mails with such a subject. */
export async function lettersTo({ email }, subject) {
  // One run sends only so much, and earlier tests may have left a queue.
  await backend.sql(
    "update public.mail_outbox set next_attempt_at = '2000-01-01', is_bulk = false where recipient = $1 and next_attempt_at <= now()",
    [email],
  );
  await backend.runJob('notify');
  const mails = await backend.mailTo(email);
  return mails.filter((mail) => subject.test(mail.subject)).map(({ text }) => text);
}
