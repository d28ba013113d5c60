import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { notifyHandler } from '../../functions/notify/handler.ts';
import { removeFilesHandler } from '../../functions/remove-files/handler.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase, freePort } from '../../local/tools/postgres-server.ts';
import { applicantWhoIs, outboxOf, profileOf, staff } from '../support/accounts.ts';
import { decide, submitApplication } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { harnessFor, ok } from '../support/harness.ts';
import { callJob, dropWaitingMail, mailServer, notifyThrough } from '../support/mail.ts';
import { change, outcome } from '../support/scenes.ts';
import { scratchDir } from '../support/scratch.ts';

beforeEach(dropWaitingMail);

/** A customer and the id of its order confirmation, which waits to be sent. */
async function waitingMail() {
  const user = await backend.newCustomer();
  await user.orderWorth(100);
  return { user, id: (await outboxOf(user))[0].id };
}

const makeDue = (id) => change('mail_outbox', { id }, { next_attempt_at: '2000-01-01' });

/** Fails one attempt, and checks how long the mail then waits by the database's clock. */
async function expectWaitAfterFailure(id, port, seconds) {
  await makeDue(id);
  const [{ start }] = await backend.sql('select now()::text as start');
  expect(await notifyThrough(port)).toEqual({ sent: 0, failed: 1 });
  const [wait] = await backend.sql(
    `select extract(epoch from next_attempt_at - now())::float as least,
       extract(epoch from next_attempt_at - $2::text::timestamptz)::float as most
     from public.mail_outbox where id = $1`,
    [id, start],
  );
  expect(wait.least).toBeLessThanOrEqual(seconds);
  expect(wait.most).toBeGreaterThanOrEqual(seconds);
}

test('with the mail server down a decision stands, waits grow, and the mail arrives once it is back', async () => {
  const port = await freePort();
  const user = await applicantWhoIs('pending-review');
  await dropWaitingMail();
  await ok(decide(staff, user, 'approved'));
  const { id } = (await outboxOf(user)).at(-1);

  for (const seconds of [5, 10, 20]) await expectWaitAfterFailure(id, port, seconds);
  expect(await profileOf(user)).toMatchObject({ status: 'approved' });
  expect((await outboxOf(user)).at(-1).last_error).toContain('ECONNREFUSED');

  const { received } = await mailServer({ port });
  expect(await notifyThrough(port)).toEqual({ sent: 0, failed: 0 });
  await makeDue(id);
  await notifyThrough(port);
  expect(received).toMatchObject([{ recipients: [user.email] }]);
  expect((await outboxOf(user)).at(-1)).toMatchObject({
    sent_at: expect.any(String),
    next_attempt_at: null,
    last_error: null,
  });
});

test('the wait stops growing at an hour, and the eightieth failure is the last', async () => {
  const port = await freePort();
  const { user, id } = await waitingMail();
  await change('mail_outbox', { id }, { attempts: 78 });
  await expectWaitAfterFailure(id, port, 3600);
  await makeDue(id);
  await notifyThrough(port);

  expect(await outboxOf(user)).toMatchObject([
    { attempts: 80, next_attempt_at: null, sent_at: null },
  ]);
});

test('a refused recipient holds up no other mail', async () => {
  const [refused, accepted] = [await waitingMail(), await waitingMail()];
  const { port, received } = await mailServer({
    onRcptTo: ({ address }, _, done) =>
      done(address === refused.user.email ? new Error('No such mailbox') : null),
  });

  expect(await notifyThrough(port)).toEqual({ sent: 1, failed: 1 });
  expect(received).toMatchObject([{ recipients: [accepted.user.email] }]);
});

test('mail claimed by a worker that died is sent when its lease ends', async () => {
  const { user, id } = await waitingMail();
  await ok(backend.serviceRole().rpc('claim_mail'));
  await backend.runJob('notify');
  expect(await backend.mailTo(user.email)).toEqual([]);

  await makeDue(id);
  await backend.runJob('notify');
  expect(await backend.mailTo(user.email)).toHaveLength(1);
});

test.each([
  ['notify', notifyHandler],
  ['remove-files', removeFilesHandler],
])('%s runs only with the jobs secret, and never without one set', async (_, handler) => {
  for (const secret of [null, 'wrong', staff.token]) {
    expect(outcome(await callJob(handler, {}, secret))).toBe('401 unauthenticated');
  }
  for (const JOBS_SECRET of [undefined, '']) {
    expect(outcome(await callJob(handler, { JOBS_SECRET }, String(JOBS_SECRET)))).toBe(
      '403 jobs_disabled',
    );
  }
  expect(outcome(await callJob(handler, {}))).toBe('200');
});

test('a shop with its scheduler sends within seconds', { timeout: 180_000 }, async () => {
  const serverUrl = process.env.TEST_POSTGRES_URL;
  const shop = await startShop({
    port: 0,
    dataDir: scratchDir(),
    databaseUrl: serverUrl && (await createEmptyDatabase(serverUrl)),
  });
  onTestFinished(() => shop.stop());
  const scheduled = harnessFor(shop);
  const { email } = await submitApplication(scheduled, 'retail');

  await expect
    .poll(() => scheduled.mailTo('admin@bekal.example'), { timeout: 10_000 })
    .toMatchObject([{ text: expect.stringContaining(email) }]);
});

test.each([
  ['pa/ss#w?rd@1:2', 'pa/ss#w?rd@1:2'],
  ['100% sure', '100% sure'],
  ['pa%2Fss', 'pa/ss'],
])('the password %s in SMTP_URL reaches the server as %s', async (typed, password) => {
  const logins = [];
  const { port } = await mailServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    onAuth: (login, _, done) => done(null, { user: logins.push([login.username, login.password]) }),
  });
  await waitingMail();
  const SMTP_URL = `smtp://shop@test.example:${typed}@127.0.0.1:${port}`;

  expect((await callJob(notifyHandler, { SMTP_URL })).body).toEqual({ sent: 1, failed: 0 });
  expect(logins).toEqual([['shop@test.example', password]]);
});

test('an SMTP_URL that cannot be read is named to staff without its password', async () => {
  const { user } = await waitingMail();
  await callJob(notifyHandler, { SMTP_URL: 'smtp://shop:hunter2' });
  const [{ last_error }] = await outboxOf(user);
  expect(last_error).toContain('SMTP_URL must look like');
  expect(last_error).not.toContain('hunter2');
});

test.each([
  ['onRcptTo', 550, 'given up'],
  ['onRcptTo', 451, 'tried again'],
  ['onMailFrom', 550, 'tried again'],
])('a mail refused at %s with %i is %s', async (step, responseCode, fate) => {
  const refuse = (_, __, done) => done(Object.assign(new Error('No'), { responseCode }));
  const { port } = await mailServer({ [step]: refuse });
  const { user } = await waitingMail();
  await notifyThrough(port);

  const [{ next_attempt_at, last_error }] = await outboxOf(user);
  expect(last_error).toContain(responseCode);
  expect(next_attempt_at ? 'tried again' : 'given up').toBe(fate);
});
