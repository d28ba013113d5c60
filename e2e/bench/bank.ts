import assert from 'node:assert/strict';
import { join } from 'node:path';
import { today } from '../../src/lib/dates.ts';
import { demoEmail } from '../../supabase/local/demo/accounts.ts';
import { startShop } from '../../supabase/local/shop.ts';
import {
  createEmptyDatabase,
  startPostgresServer,
} from '../../supabase/local/tools/postgres-server.ts';
import { dataOf, logIn } from './callers.ts';
import type { Findings } from './report.ts';
import { DISHES } from './seed.ts';

const [CUSTOMERS, INVOICES, LINES] = [1000, 20_000, 2000];
const STATEMENT_TIMEOUT_MS = 8000;
const KINDS = ['Restoran', 'Hotel', 'Kafe', 'Pasar Mini', 'Katering'];

// Names share their words, as real ones do, so that each line has many near names to be told from.
const nameOf = (n: number): string =>
  `${KINDS[n % 5]} ${DISHES[Math.floor(n / 5) % 40]} ${DISHES[(Math.floor(n / 200) * 7 + n) % 40]} Sdn Bhd`;
const senOf = (invoice: number): number => 8000 + ((invoice * 104_729) % 600_000);
const numberOf = (invoice: number): string => `INV-${100_000 + invoice}`;

/** In turn: a full number, a bare one with a second invoice, a name alone, a round sum, and no clue. */
function lineOf(n: number): { date: string; amount_sen: number; text: string } {
  const invoice = (n * 7) % (INVOICES - CUSTOMERS);
  const payer = `IBG CREDIT ${nameOf(invoice % CUSTOMERS)
    .toUpperCase()
    .slice(0, 20)}`;
  const kinds: [number, string][] = [
    [senOf(invoice), `${payer} | ${numberOf(invoice)}`],
    [senOf(invoice) + senOf(invoice + CUSTOMERS), `${payer} | ${100_000 + invoice}`],
    [senOf(invoice), `${payer} | payment`],
    [senOf(invoice) * 3 + 1, `${payer} | bayaran`],
    [50_000, 'CDM CASH DEPOSIT'],
  ];
  const [amount_sen, text] = kinds[n % kinds.length]!;
  return { date: today(), amount_sen, text };
}

export async function measureBank(scratchDir: string): Promise<Findings> {
  const postgres = await startPostgresServer();
  process.once('exit', () => postgres.stop());
  const databaseUrl = await createEmptyDatabase(postgres.url);
  const shop = await startShop({
    port: 0,
    withoutScheduler: true,
    dataDir: join(scratchDir, 'bank'),
    databaseUrl,
  });
  const staff = await logIn(shop.url, demoEmail('admin'));

  console.error('A bank statement…');
  await shop.database.query(
    `insert into public.customers (status, category, price_tag, term, business_name, customer_code)
     select 'approved', 'horeca', 'P_30Days', 'P_30Days', name, '390-B' || (place - 1)
     from jsonb_array_elements_text($1::jsonb) with ordinality as names (name, place)`,
    [JSON.stringify(Array.from({ length: CUSTOMERS }, (_, n) => nameOf(n)))],
  );
  const invoices = Array.from({ length: INVOICES }, (_, line) => ({
    line,
    customer_code: `390-B${line % CUSTOMERS}`,
    invoice_number: numberOf(line),
    invoice_date: new Date(Date.now() - (90 - Math.floor(line / 250)) * 86_400_000)
      .toISOString()
      .slice(0, 10),
    due_sen: senOf(line),
  }));
  dataOf(await staff.rpc('import_invoices', { rows: invoices }));
  await shop.database.script('vacuum analyze');

  const calls: number[] = [];
  async function timed<Reply>(request: PromiseLike<Reply>): Promise<Reply> {
    const startedAt = performance.now();
    const reply = await request;
    calls.push(performance.now() - startedAt);
    return reply;
  }
  const bank_account_id = dataOf(
    await staff.rpc('save_bank_account', { account: { name: 'Bench' } }),
  );
  dataOf(
    await timed(
      staff.rpc('load_bank_statement', {
        bank_account_id,
        lines: Array.from({ length: LINES }, (_, n) => lineOf(n)),
      }),
    ),
  );
  while (dataOf(await timed(staff.rpc('propose_bank_matches'))) > 0);
  const [proposing, longest] = [calls.reduce((sum, ms) => sum + ms), Math.max(...calls.splice(0))];

  const sure = await staff
    .from('bank_lines_view')
    .select('id', { count: 'exact' })
    .match({ bank_account_id, is_sure: true })
    .limit(50);
  assert(sure.count! > LINES * 0.3, `Only ${sure.count} lines are sure.`);
  assert.equal(
    dataOf(
      await timed(staff.rpc('confirm_bank_lines', { ids: dataOf(sure).map(({ id }) => id!) })),
    ),
    50,
  );
  await shop.stop();

  const target = { atMost: STATEMENT_TIMEOUT_MS };
  return {
    figures: [
      {
        name: 'Load and propose 2,000 bank lines against 20,000 open invoices',
        value: proposing / 1000,
        unit: 's',
        decimals: 1,
      },
      { name: 'The longest call of those', value: longest, unit: 'ms', target },
      { name: 'Confirm 50 sure lines', value: calls[0]!, unit: 'ms', target },
    ],
  };
}
