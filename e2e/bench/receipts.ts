import assert from 'node:assert/strict';
import { join } from 'node:path';
import { today } from '../../src/lib/dates.ts';
import { demoEmail } from '../../supabase/local/demo/accounts.ts';
import { startShop } from '../../supabase/local/shop.ts';
import {
  createEmptyDatabase,
  startPostgresServer,
} from '../../supabase/local/tools/postgres-server.ts';
import { dataOf, logIn, type Api } from './callers.ts';
import type { Findings } from './report.ts';
import { percentile } from './timing.ts';

const [FEW, MANY] = [500, 5000];
const ROUNDS = 5;
const INVOICE_SEN = 1000;

/** The milliseconds that one receipt takes to pay off a new customer with so many open invoices. */
async function timeReceipt(staff: Api, invoices: number, round: number): Promise<number> {
  const customer_code = `R-${invoices}-${round}`;
  const terms = { category: 'horeca', price_tag: 'P_30Days', term: 'P_30Days' };
  const limits = { approved_credit_limit_sen: 0, approved_credit_overdue_limit_sen: 0 };
  const customer = { ...terms, ...limits, customer_code, business_name: customer_code };
  const customer_id = dataOf(await staff.rpc('create_customer', { customer }));
  const each = { customer_code, invoice_date: today(), due_sen: INVOICE_SEN };
  const rows = Array.from({ length: invoices }, (_, line) => ({
    ...each,
    line,
    invoice_number: `${customer_code}-${line}`,
  }));
  dataOf(await staff.rpc('import_invoices', { rows }));

  const receipt = { customer_id, amount_sen: invoices * INVOICE_SEN, method: 'bank-transfer' };
  const startedAt = performance.now();
  dataOf(await staff.rpc('record_receipt', receipt));
  const milliseconds = performance.now() - startedAt;

  const paid = staff.from('orders_view').select('order_number', { count: 'exact' });
  assert.equal(
    (await paid.match({ customer_id, payment_status: 'paid' }).limit(1)).count,
    invoices,
  );
  return milliseconds;
}

/** A receipt holds its customer's lock, so that customer's cart waits for as long as it takes. */
export async function measureReceipts(scratchDir: string): Promise<Findings> {
  const postgres = await startPostgresServer();
  process.once('exit', () => postgres.stop());
  const dataDir = join(scratchDir, 'receipts');
  const databaseUrl = await createEmptyDatabase(postgres.url);
  const shop = await startShop({ port: 0, withoutScheduler: true, dataDir, databaseUrl });
  const staff = await logIn(shop.url, demoEmail('admin'));

  console.error('Receipts across many invoices…');
  const [few, many]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await timeReceipt(staff, FEW, round));
    many.push(await timeReceipt(staff, MANY, round));
  }
  await shop.stop();

  const name = `A receipt across ${MANY.toLocaleString('en')} open invoices`;
  return {
    figures: [
      { name, value: percentile(many, 50), unit: 'ms', target: { atMost: 1000 } },
      {
        name: `${name} ÷ one across ${FEW}`,
        value: percentile(many, 50) / percentile(few, 50),
        unit: '×',
        decimals: 1,
        target: { atMost: 12 },
      },
    ],
  };
}
