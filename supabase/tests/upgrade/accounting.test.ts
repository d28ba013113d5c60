// The export carries on from a batch that the first release made.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { setBusinessClock } from '../../local/backend/clock.ts';
import { migrate, readMigrations } from '../../local/backend/schema.ts';
import { openTransactions } from '../../local/gateway/transactions.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import releases from '../../released.json';
import { downloaded, sen, textsOf } from '../accounting/downloads.ts';
import { ok } from '../support/harness.ts';
import { scratchDir } from '../support/scratch.ts';
import { callsTo } from './calls.ts';

const read = (name) => readFileSync(new URL(`fixtures/1/${name}`, import.meta.url), 'utf8');

// The SHA-256 of each file as the release's own code writes it.
const RELEASED_FILES = {
  'batch-1-invoices.csv': 'b63207a531355c175faa9bd05f37e0a200e25a94b04fc8a7a2e71101fac0c11f',
  'batch-1-receipts.csv': 'ad138d7395d3381f1e71dac4b69bad9e9ac29802417c5f08ddf394f574293ed6',
  'batch-1-others.csv': '9dd1fc1cb51904d295ee4db93f3c2da399d0c436ac1a5c95b849b14d134d8faa',
};

async function upgradedShop() {
  const serverUrl = process.env.TEST_POSTGRES_URL;
  const databaseUrl = serverUrl && (await createEmptyDatabase(serverUrl));
  const options = { port: 0, withoutScheduler: true, dataDir: scratchDir(), databaseUrl };
  async function setUp(database) {
    await migrate(
      database,
      readMigrations().filter(({ name }) => name in releases[1].migrations),
    );
    await openTransactions(database);
    await database.transaction((sql) => sql.script(read('data.sql')));
  }
  await (await startShop({ ...options, setUp })).stop();
  const shop = await startShop(options);
  onTestFinished(() => shop.stop());
  return shop;
}

test('its files are unchanged, and the next batch has the settlements that they lacked, and no others', async () => {
  const shop = await upgradedShop();
  const { clock, passwords } = JSON.parse(read('answers.json'));
  await setBusinessClock(shop.database, new Date(clock));
  const api = await callsTo(shop, passwords).clientOf('admin@bekal.example');
  await ok(api.rpc('export_to_accounting'));
  const [released, next] = await ok(api.from('accounting_batches').select().order('id'));

  const digests = Object.entries(textsOf(released, 'sql-account')).map(([name, text]) => [
    name,
    createHash('sha256')
      .update(text.replace(/^\uFEFF/, ''))
      .digest('hex'),
  ]);
  expect(Object.fromEntries(digests)).toEqual(RELEASED_FILES);

  const said = [
    ...downloaded(released, 'sql-account').files['batch-1-receipts.csv'].map((row) => [
      row.DOCNO,
      row.KODOCNO,
      row.KOAMT,
    ]),
    ...downloaded(next, 'plain').files['settlements.csv'].map((row) => [
      row['Credit number'],
      row['Debit number'],
      row.Amount,
    ]),
  ];
  const paid = {};
  for (const [credit, debit, amount] of said)
    paid[`${credit} ${debit}`] = (paid[`${credit} ${debit}`] ?? 0) + sen(amount);
  const allocated = await shop.database.query(
    `select credit.document_number || ' ' || debit.document_number as pair, sum(a.amount_sen)::integer as sen
     from allocations a join ledger_entries credit on credit.id = a.credit_entry_id
     join ledger_entries debit on debit.id = a.debit_entry_id
     where (credit.is_imported and (credit.order_number = debit.order_number or debit.reverses_entry_id = credit.id)) is not true
     group by 1 having sum(a.amount_sen) <> 0`,
  );
  expect(Object.fromEntries(Object.entries(paid).filter(([, amount]) => amount))).toEqual(
    Object.fromEntries(allocated.map((row) => [row.pair, row.sen])),
  );

  // What was typed in from the list of other entries is not imported on top.
  const { files } = downloaded(next, 'sql-account');
  const later = Object.keys(files).filter((name) => name.includes('later-'));
  expect(later.map((name) => name.slice(3))).not.toContain('later-credit-notes.csv');
  expect(files[later.at(-1)].map((row) => row['Credit type'])).toContain('credit-note');

  const { balance_sen } = await ok(api.from('receivables_total_view').select().single());
  expect(next.cover).toMatchObject({ brought_over_sen: 0, closing_sen: balance_sen });
});
