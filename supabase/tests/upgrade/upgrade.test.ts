import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { setBusinessClock } from '../../local/backend/clock.ts';
import { migrate, readMigrations } from '../../local/backend/schema.ts';
import { openTransactions } from '../../local/gateway/transactions.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import releases from '../../released.json';
import { scratchDir } from '../support/scratch.ts';
import { callsTo, sortedLike } from './calls.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;

describe.each(Object.keys(releases))('data written by release %s', (release) => {
  const read = (name) =>
    readFileSync(new URL(`fixtures/${release}/${name}`, import.meta.url), 'utf8');
  const { clock, passwords, stored, mail, carryingOn } = JSON.parse(
    read('answers.json'),
    (name, value) =>
      // Its words come in whatever order the database finds them.
      name === 'search_text' ? undefined : value,
  );
  let shop;
  let calls;

  beforeAll(async () => {
    const dataDir = scratchDir();
    const databaseUrl = serverUrl && (await createEmptyDatabase(serverUrl));
    const options = { port: 0, withoutScheduler: true, dataDir, databaseUrl };
    for (const [path, base64] of Object.entries(JSON.parse(read('files.json')))) {
      mkdirSync(dirname(join(dataDir, path)), { recursive: true });
      writeFileSync(join(dataDir, path), base64, 'base64');
    }
    const migrations = readMigrations().filter(({ name }) => name in releases[release].migrations);
    async function setUp(database) {
      await migrate(database, migrations);
      await openTransactions(database);
      await database.transaction((sql) => sql.script(read('data.sql')));
      await setBusinessClock(database, new Date(clock));
    }
    await (await startShop({ ...options, setUp })).stop();

    shop = await startShop(options);
    // A migration may have written the clock's function anew.
    await setBusinessClock(shop.database, new Date(clock));
    calls = callsTo(shop, passwords);
  });
  afterAll(() => shop?.stop());

  /** Objects may have gained fields, at any depth. All else is as it was, the length of a list too. */
  async function expectAnswers(recorded) {
    expect(recorded).not.toEqual([]);
    for (const { answer, ...call } of recorded) {
      const inOrder = (value) => ({ answer: call.from ? sortedLike(answer, value) : value });
      expect
        .soft(inOrder(await calls.call(call)), JSON.stringify(call))
        .toMatchObject(inOrder(answer));
    }
  }

  test('every login takes its password, and there is no other', async () => {
    for (const email of Object.keys(passwords)) await calls.clientOf(email);
    const logins = await shop.database.query('select email from auth.users');

    expect(logins.map(({ email }) => email).sort()).toEqual(Object.keys(passwords).sort());
  });

  test('every balance, statement, invoice and document reads as it did', () =>
    expectAnswers(stored));

  test('the shop keeps the name, look and pages that it showed', async () => {
    const [front] = await shop.database.query(
      'select name, brand_colour, logo_path, cardinality(pages) as pages, landing from public.storefront_view',
    );

    expect(front).toMatchObject({
      name: 'Bekal',
      brand_colour: '#1f5138',
      logo_path: '/images/logo.svg',
      pages: 13,
      landing: { title: 'Malaysian favourites, ready when your kitchen is' },
    });
  });

  test('a shop that had finished setting up is not asked again', async () => {
    const admin = await calls.clientOf('admin@bekal.example');
    const { data } = await admin.from('setup_steps_view').select('is_done');
    expect(data).toEqual(Array(10).fill({ is_done: true }));
  });

  test('every order has an invoice with its number, dates, parties, total and lines', async () => {
    const rowsOf = (sql) =>
      shop.database.query(`select to_jsonb(r) as row from (${sql}) r order by 1`);
    const heading = `order_number, invoice_number, customer_id, invoice_date, due_date, total_sen,
      buyer - 'postal_address' as buyer, seller - 'postal_address' as seller, ship_to - 'postal_address' as ship_to`;
    const line =
      'order_number, line_number, code, description, quantity, price_sen, line_total_sen';

    for (const [columns, ordered, invoiced] of [
      [heading, 'orders', 'invoices'],
      [line, 'order_lines', 'invoice_lines'],
    ]) {
      const expected = await rowsOf(`select ${columns} from public.${ordered}`);
      expect(expected.length).toBeGreaterThan(20);
      expect(await rowsOf(`select ${columns} from public.${invoiced}`)).toEqual(expected);
    }
  });

  test('unsent mail is sent, with its names, figures and links', async () => {
    const sent = await calls.sendMail();

    expect(sent.map(({ to }) => to)).toEqual(mail.map(({ to }) => to));
    for (const [index, { kind, facts }] of mail.entries()) {
      const { text } = sent[index];
      expect
        .soft(
          facts.filter((fact) => !text.includes(fact)),
          `${kind}: ${text}`,
        )
        .toEqual([]);
      expect.soft(text).not.toMatch(/undefined|null|NaN|\[object/);
    }
  });

  test('a pending payment, an open cart and invitation, and the export carry on as they would have', async () => {
    await calls.settlePayments();

    await expectAnswers(carryingOn);
  });
});
