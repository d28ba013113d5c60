// The month is invented and model-labelled. See docs/developing/benchmarks.md.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bank } from '../../../src/features/bank/file/bank.schema.ts';
import { linesOf } from '../../../src/features/bank/file/lines.ts';
import { readTable } from '../../../src/features/file-import/reader/read.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { newBank, numbersIn } from '../support/bank.ts';
import { ok } from '../support/harness.ts';
import { at } from '../support/scenes.ts';

const fileOf = (name) => readFileSync(new URL(`month/${name}.csv`, import.meta.url));
const table = (name) =>
  Papa.parse(fileOf(name).toString(), { header: true, skipEmptyLines: true }).data;
const sen = (ringgit) => Number(ringgit.replace('.', ''));

async function openBooks() {
  const ids = {};
  for (const { code, company, trading_name, contact } of table('customers')) {
    const id = (ids[code] = crypto.randomUUID());
    const terms = {
      status: 'approved',
      category: 'horeca',
      price_tag: 'P_30Days',
      term: 'P_30Days',
    };
    await backend.insert('public.customers', {
      id,
      customer_code: code,
      business_name: company,
      person_in_charge: contact,
      ...terms,
    });
    if (trading_name) await backend.newAddress(id, { outlet_name: trading_name });
  }
  const account = await newBank();
  // Each known payer once paid a ringgit, which was refunded.
  const payers = table('payers');
  const earlier = await account.receive(
    ...payers.map(({ payer }) => ['2026-07-31', 100, `IBG CREDIT ${payer}`]),
  );
  for (const [index, line] of earlier.entries()) {
    const money = { customer_id: ids[payers[index].customer], amount_sen: 100 };
    await ok(account.match(line, money));
    await ok(staff.api.rpc('record_refund', { ...money, method: 'cash' }));
  }
  const rows = table('invoices').map(({ number, customer, date, amount }, index) => ({
    line: index + 2,
    customer_code: customer,
    invoice_number: number,
    invoice_date: date,
    due_sen: sen(amount),
  }));
  await ok(staff.api.rpc('import_invoices', { rows }));
  return ids;
}

test('of a month of 300 lines, at least 85% are proposed rightly and none is wrongly sure', async () => {
  await at('2026-11-02 10:00');
  const ids = await openBooks();
  const account = await newBank();
  const reading = readTable(fileOf('statement'), bank);
  expect(reading.problems).toEqual([]);
  await ok(account.load([], { lines: linesOf(reading.rows) }));

  const truths = table('statement');
  const marks = (await account.lines()).map((line, index) => {
    const { truth, customer, invoices, kind } = truths[index];
    const isRight =
      truth === 'customer'
        ? line.proposed_customer_id === ids[customer] &&
          numbersIn(line).sort().join(' ') === invoices.split(' ').sort().join(' ')
        : line.proposal.kind === 'aside' || (truth === 'other' && line.proposal.kind === 'unknown');
    return { line, isRight, about: `${kind}: ${line.text}` };
  });
  const sure = marks.filter(({ line }) => line.is_sure);
  const rightCount = marks.filter(({ isRight }) => isRight).length;
  console.info(`${rightCount} of ${marks.length} right, ${sure.length} sure`);

  expect(marks).toHaveLength(300);
  expect(sure.filter(({ isRight }) => !isRight).map(({ about }) => about)).toEqual([]);
  expect(rightCount).toBeGreaterThanOrEqual(255);
  // Or nothing could be wrongly sure because nothing was sure.
  expect(sure.length).toBeGreaterThanOrEqual(150);

  let confirmed = 0;
  for (let from = 0; from < sure.length; from += 50) {
    confirmed += await ok(account.confirm(...sure.slice(from, from + 50).map(({ line }) => line)));
  }
  expect(confirmed).toBe(sure.length);
}, 120_000);
