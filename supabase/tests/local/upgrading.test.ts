import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../local/backend/database.ts';
import { createLogin } from '../../local/backend/logins.ts';
import { migrate, readMigrations } from '../../local/backend/schema.ts';
import { StartupError } from '../../local/project.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import { scratchDir } from '../support/scratch.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;

// Small migrations stand in for the shop's. Those are tried on released data in ../upgrade.
const FIRST = {
  name: '1_notes.sql',
  text: `create table public.notes (id serial, note text); insert into public.notes (note) values ('old')`,
};
const SECOND = { name: '2_more.sql', text: `insert into public.notes (note) values ('new')` };
const BROKEN = { name: '3_broken.sql', text: `do $$ begin raise E'no\\nroom'; end $$` };

const OLD = [{ id: 1, note: 'old' }];
const NEW = [...OLD, { id: 2, note: 'new' }];

describe('one shop, opened by one version after another', async () => {
  const dataDir = scratchDir();
  const databaseUrl = serverUrl && (await createEmptyDatabase(serverUrl));
  const place = databaseUrl ? new URL(databaseUrl).pathname : dataDir;
  const copiesDir = join(dataDir, 'before-upgrade');

  const start = (migrations, more = {}) =>
    startShop({ port: 0, withoutScheduler: true, dataDir, databaseUrl, migrations, ...more });

  async function notesSeenBy(migrations, more = {}) {
    const { database, stop } = await start(migrations, more);
    return database.query('select * from public.notes order by id').finally(stop);
  }

  async function refusalOf(migrations) {
    const error = await start(migrations).then(
      ({ stop }) => stop(),
      (error) => error,
    );
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).not.toMatch(/\n|reset/);
    return error.message;
  }

  test('a new one needs no copy', async () => {
    await notesSeenBy([FIRST], {
      async setUp(database) {
        await migrate(database, [FIRST]);
        await createLogin(database, 'owner@test.example', '');
      },
    });
    mkdirSync(join(dataDir, 'storage'));
    writeFileSync(join(dataDir, 'storage', 'scan'), 'A stored file');

    expect(existsSync(copiesDir)).toBe(false);
  });

  test('a failed migration undoes those before it, and leaves no copy', async () => {
    const before = readdirSync(dataDir);

    expect(await refusalOf([FIRST, SECOND, BROKEN])).toMatch(/3_broken\.sql failed.*no room/);
    expect(readdirSync(dataDir)).toEqual(before);
    expect(await notesSeenBy([FIRST])).toEqual(OLD);
  });

  test.runIf(serverUrl)('a database that cannot be copied is not upgraded', async () => {
    const other = await openPostgres(databaseUrl);
    onTestFinished(() => other.close());

    expect(await refusalOf([FIRST, SECOND])).toMatch(/Cannot copy.*accessed by other users/);
    expect(await other.query('select * from public.notes')).toEqual(OLD);
  });

  test('an upgrade says where its copy is, and the earlier version opens that', async () => {
    // What a kill during an earlier copy would leave.
    mkdirSync(join(`${copiesDir}.new`, 'storage', 'half'), { recursive: true });
    const lines = [];

    // The new row's id shows that the failed upgrade used up no number.
    expect(await notesSeenBy([FIRST, SECOND], { log: (line) => lines.push(line) })).toEqual(NEW);

    const [, copy, name] = /copy from before is in (\S+?)(?: and the database (\w+))?\.$/.exec(
      lines.at(-1),
    );
    expect(readdirSync(copiesDir).map((found) => join(copiesDir, found))).toEqual([copy]);
    expect(readdirSync(join(copy, 'storage'))).toEqual(['scan']);
    for (const file of ['storage/scan', 'secrets.json']) {
      expect(readFileSync(join(copy, file))).toEqual(readFileSync(join(dataDir, file)));
    }
    const kept = { dataDir: copy, databaseUrl: serverUrl && new URL(`/${name}`, serverUrl).href };
    expect(await notesSeenBy([FIRST], kept)).toEqual(OLD);
  });

  test('the earlier version refuses it by name', async () => {
    const message = await refusalOf([FIRST]);

    expect(message).toMatch(/later version.*2_more\.sql/);
    expect(message).toContain(`${place}:`);
  });

  test('a rewritten migration is refused, with the way to the copy', async () => {
    const message = await refusalOf([FIRST, { ...SECOND, text: 'delete from public.notes' }]);

    expect(message).toMatch(/2_more\.sql has changed.*BEKAL_DATA_DIR/);
    expect(message).toContain(copiesDir);
  });

  test('after the refusals it opens as it was, with no further copy', async () => {
    expect(await notesSeenBy([FIRST, SECOND])).toEqual(NEW);
    expect(readdirSync(copiesDir)).toHaveLength(1);
  });
});

test('no migration ends the transaction that they all share', () => {
  const ending = readMigrations().filter(({ text }) => /^\s*(commit|rollback)\s*;/im.test(text));

  expect(ending.map(({ name }) => name)).toEqual([]);
});
