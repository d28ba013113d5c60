import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { supabaseCli } from '../../../local/tools/supabase-cli.ts';
import { ok } from '../../support/harness.ts';
import { scratchDir } from '../../support/scratch.ts';
import { blocksInGuide, commandInGuide, runOn } from './guide.ts';
import { newProject, rowCounts } from './project.ts';

const project = await newProject();
const countsAtFirst = await rowCounts(project);
afterAll(() => project.stop());

const inSupabaseFolder = (path) => new URL(`../../../${path}`, import.meta.url);

test('db push applies every migration', async () => {
  const applied = await project.sql(
    "select version || '_' || name || '.sql' as file from supabase_migrations.schema_migrations order by 1",
  );
  expect(applied.map(({ file }) => file)).toEqual(readdirSync(inSupabaseFolder('migrations')));
});

test('it starts with settings, lists and holidays, and with no account or product', () => {
  expect(countsAtFirst).toEqual({
    'public.agents': 1,
    'public.control_accounts': 1,
    'public.holidays': expect.any(Number),
    'public.office_settings': 1,
    'public.price_tags': 8,
    'public.shop_settings': 1,
    'public.terms': 4,
  });
});

test("config.toml is valid with the guide's addition, and a slip in that is caught", async () => {
  const workdir = scratchDir();
  const file = join(workdir, 'supabase', 'config.toml');
  for (const name of ['templates', 'functions']) {
    cpSync(inSupabaseFolder(name), join(workdir, 'supabase', name), { recursive: true });
  }
  writeFileSync(join(workdir, 'supabase', '.env'), 'SMTP_PASSWORD=test');
  const config =
    readFileSync(inSupabaseFolder('config.toml'), 'utf8') +
    blocksInGuide('toml').join('').replace('PROJECT_REF', 'a'.repeat(20));
  const validate = () => supabaseCli(['config', 'validate', '--workdir', workdir]);

  writeFileSync(file, config);
  await validate();
  writeFileSync(file, config.replace('port = 465', 'port = "smtps"'));
  await expect(validate()).rejects.toThrow(/smtp\.port/);
});

test('supabase issues finds no warning, and would find one', async () => {
  const issues = () => runOn(project, commandInGuide('supabase issues'));
  expect(await issues()).toMatch(/security: complete\s+performance: complete/);

  await project.sql("create function public.unpinned() returns int language sql as 'select 1'");
  await expect(issues()).rejects.toMatchObject({ stdout: expect.stringMatching(/search.path/i) });
});

test("the guide's command makes the first owner, who is told what to set up", async () => {
  const [owner, other] = [await project.newApplicant(), await project.newApplicant()];
  const [token] = /\b[\da-f]{32}\b/.exec(
    await runOn(project, commandInGuide('invite_first_owner')),
  );
  await ok(owner.api.rpc('accept_invitation', { token }));
  expect((await other.api.rpc('accept_invitation', { token })).error.hint).toBe('invitation_used');

  const stepsOf = (user) => ok(user.api.from('setup_steps_view').select('is_done'));
  expect(await stepsOf(owner)).toEqual(Array(10).fill({ is_done: false }));
  expect(await stepsOf(other)).toEqual([]);
});

// Only a hosted project has pg_cron, pg_net and Vault, so tables take down what they would be told.
test('each schedule calls its job with the secret, and only when work waits', async () => {
  await project.database.script(`
    create schema vault; create schema cron; create schema net;
    create table vault.decrypted_secrets (decrypted_secret text, name text);
    grant usage on schema vault to public; grant insert on vault.decrypted_secrets to public;
    create function vault.create_secret(text, text) returns void
      language sql as 'insert into vault.decrypted_secrets values ($1, $2)';
    create table cron.job (name text, timing text, command text);
    create table cron.job_run_details (end_time timestamptz);
    create function cron.schedule(text, text, text) returns void
      language sql as 'insert into cron.job values ($1, $2, $3)';
    create table net.calls (url text, headers jsonb);
    create function net.http_post(url text, headers jsonb, timeout_milliseconds int) returns void
      language sql as 'insert into net.calls values ($1, $2)'`);
  const storeSecrets = commandInGuide('vault.create_secret')
    .replace('https://PROJECT_REF.supabase.co', project.url)
    .replace('THE_JOBS_SECRET', project.functionEnv.JOBS_SECRET);
  await runOn(project, storeSecrets);
  const schedules = readFileSync(inSupabaseFolder('schedules.sql'), 'utf8');
  await project.database.script(schedules.replace(/^create extension .*/gm, ''));

  async function tick() {
    for (const { command } of await project.sql('select * from cron.job'))
      await project.sql(command);
    const calls = await project.sql('delete from net.calls returning *');
    for (const { url, headers } of calls) {
      expect((await fetch(url, { method: 'POST', headers })).status, url).toBe(200);
    }
    return calls.map(({ url }) => url.split('/').at(-1)).sort();
  }
  expect(await tick()).toEqual(['remove-files']);

  const customer = await project.newCustomer();
  const orders = [await customer.orderWorth(100)];
  await project.callFunction('payment', customer.token, { type: 'credit', orders });
  await project.sql('update public.payments set next_query_at = now()');
  expect(await tick()).toEqual(['notify', 'payment-query', 'remove-files']);
  expect(await project.mailTo(customer.email)).toHaveLength(1);
});
