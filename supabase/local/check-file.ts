// Shows a file as the app's own reader sees it. It must not load the backend, which is slow to start.
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bank } from '../../src/features/bank/file/bank.schema.ts';
import type { BankRow } from '../../src/features/bank/file/columns.ts';
import { customers } from '../../src/features/customers/import/customers.schema.ts';
import { invoices } from '../../src/features/customers/import/invoices.schema.ts';
import { sales } from '../../src/features/customers/import/sales.schema.ts';
import { MAX_BYTES, tooLarge } from '../../src/features/file-import/reader/limits.ts';
import { readTable, refusal } from '../../src/features/file-import/reader/read.ts';
import type { Field, FileSchema, Reading } from '../../src/features/file-import/schema/types.ts';
import { specialPrices } from '../../src/features/pricing/import/special-prices.schema.ts';
import {
  catalogue,
  EXTRA_FIELDS,
} from '../../src/features/products/price-list/catalogue.schema.ts';
import { order } from '../../src/features/reorder/quick/order.schema.ts';
import { stock } from '../../src/features/stock/stock.schema.ts';

function checker<Values>(
  schema: FileSchema<Values>,
  printed = Object.keys(schema.columns) as Field<Values>[],
  printedIfPresent: Field<Values>[] = [],
): [kind: string, check: (path: string) => Promise<void>] {
  async function check(path: string): Promise<void> {
    const { rows, problems, notes, mapping }: Reading<Values> =
      (await stat(path)).size > MAX_BYTES
        ? refusal(tooLarge())
        : readTable(await readFile(path), schema);
    const fields = [...printed, ...printedIfPresent.filter((field) => mapping[field] != null)];
    const report = {
      rows: rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]]))),
      problems: problems.map(({ line, message }) => ({ line, message })),
    };
    for (const { line, message } of notes) console.error(`Line ${line}: ${message}`);
    console.log(JSON.stringify(report, null, 2));
  }
  return [schema.kind, check];
}

const CHECKERS = new Map([
  checker(bank as FileSchema<BankRow>, ['date', 'amount_sen', 'text']),
  checker(catalogue, ['code', 'description', 'uom', 'price_tag', 'price_sen'], EXTRA_FIELDS),
  checker(customers),
  checker(invoices, ['customer_code', 'invoice_number', 'invoice_date', 'due_sen']),
  checker(order),
  checker(sales),
  checker(specialPrices),
  checker(stock, ['code', 'quantity'], ['uom', 'location']),
]);

export async function checkFile([kind = '', file, ...extra]: string[]): Promise<void> {
  // npm runs a script in the project's folder, and names the caller's in INIT_CWD.
  const isNpmScript = process.env.npm_lifecycle_event === 'check-file';
  const check = CHECKERS.get(kind);
  try {
    if (!check || !file || extra.length) {
      const command = isNpmScript ? 'npm run -s check-file --' : 'bekal check-file';
      throw new Error(`Usage: ${command} ${[...CHECKERS.keys()].join('|')} FILE`);
    }
    await check(resolve((isNpmScript && process.env.INIT_CWD) || '.', file));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
