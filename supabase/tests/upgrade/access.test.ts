// Logins, files and mail in the states that the first release could leave them in.
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, readMigrations } from '../../local/backend/schema.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import releases from '../../released.json';
import { addDocument } from '../support/applications.ts';
import { harnessFor, ok, PASSWORD } from '../support/harness.ts';
import { scratchDir } from '../support/scratch.ts';

test("colleagues' files go to their business, tokens leave the outbox, and a repeated sign-up is marked", async () => {
  const serverUrl = process.env.TEST_POSTGRES_URL;
  const released = readMigrations().filter(({ name }) => name in releases[1].migrations);
  const shop = await startShop({
    port: 0,
    withoutScheduler: true,
    dataDir: scratchDir(),
    databaseUrl: serverUrl && (await createEmptyDatabase(serverUrl)),
    setUp: (database) => migrate(database, released),
  });
  onTestFinished(() => shop.stop());
  const { sql, visitor, newStaff, newCustomer, newApplicant } = harnessFor(shop);
  const signUp = (email) => ok(visitor().auth.signUp({ email, password: PASSWORD }));
  await signUp('once@test.example');
  await signUp('twice@test.example');
  const [staff, founder, colleague] = [await newStaff(), await newCustomer(), await newApplicant()];
  const invite = (email) =>
    ok(staff.api.rpc('invite_to_customer', { customer_id: founder.id, email }));

  await addDocument(founder, 'Founder.png');
  await addDocument(colleague, 'Before.png');
  await ok(colleague.api.rpc('accept_invitation', { token: await invite(colleague.email) }));
  await addDocument(colleague, 'During.png');
  await ok(staff.api.rpc('remove_login', { user_id: colleague.id }));
  await ok(colleague.api.rpc('start_application', { category: 'horeca' }));
  await addDocument(colleague, 'After.png');
  await sql('update mail_outbox set sent_at = now(), next_attempt_at = null');
  const token = await invite('waiting@test.example');
  // Auth mails an address once a second.
  await setTimeout(1100);
  await signUp('twice@test.example');

  await migrate(shop.database);

  const rolesOf = ({ id }) => sql('select roles, customer_role from profiles where id = $1', [id]);
  expect([await rolesOf(staff), await rolesOf(founder)].flat()).toEqual([
    { roles: ['owner'], customer_role: null },
    { roles: [], customer_role: 'manager' },
  ]);
  expect(
    await sql('select file_name, customer_id from forms_user_documents order by modified_at'),
  ).toEqual([
    { file_name: 'Founder.png', customer_id: null },
    { file_name: 'Before.png', customer_id: null },
    { file_name: 'During.png', customer_id: founder.id },
    { file_name: 'After.png', customer_id: null },
  ]);
  expect(await sql("select id from mail_outbox where details ? 'token'")).toEqual([]);
  expect(await sql('select token from private.mail_tokens')).toEqual([{ token }]);
  expect(await sql('select details from claim_mail()')).toMatchObject([{ details: { token } }]);
  expect(await sql('select email from profiles where needs_password')).toEqual([
    { email: 'twice@test.example' },
  ]);
});
