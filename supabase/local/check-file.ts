// Shows a file as the app's own reader sees it. It must not load the backend, which is slow to start.
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MAX_BYTES, tooLarge } from '../../src/lib/table-file/limits.ts';
import { readTable, refusal } from '../../src/lib/table-file/read.ts';
import { SCHEMAS, type FileKind, type ValuesOf } from '../../src/lib/table-file/schemas/index.ts';
import type { Field, Reading } from '../../src/lib/table-file/types.ts';

const PRINTED: { [Kind in FileKind]: Field<ValuesOf[Kind]>[] } = {
  catalogue: ['code', 'description', 'uom', 'price_tag', 'price_sen'],
  customers: Object.keys(SCHEMAS.customers.columns) as Field<ValuesOf['customers']>[],
  invoices: ['customer_code', 'invoice_number', 'invoice_date', 'due_sen'],
  order: ['code', 'uom', 'quantity'],
};

const isKind = (name: string): name is FileKind => Object.hasOwn(SCHEMAS, name);

async function check<Kind extends FileKind>(kind: Kind, path: string): Promise<void> {
  const { rows, problems, notes }: Reading<ValuesOf[Kind]> =
    (await stat(path)).size > MAX_BYTES
      ? refusal(tooLarge())
      : readTable(await readFile(path), SCHEMAS[kind]);
  const report = {
    rows: rows.map((row) => Object.fromEntries(PRINTED[kind].map((field) => [field, row[field]]))),
    problems: problems.map(({ line, message }) => ({ line, message })),
  };
  for (const { line, message } of notes) console.error(`Line ${line}: ${message}`);
  console.log(JSON.stringify(report, null, 2));
}

export async function checkFile([kind = '', file, ...extra]: string[]): Promise<void> {
  // npm runs a script in the project's folder, and names the caller's in INIT_CWD.
  const isNpmScript = process.env.npm_lifecycle_event === 'check-file';
  try {
    if (!isKind(kind) || !file || extra.length) {
      const command = isNpmScript ? 'npm run -s check-file --' : 'bekal check-file';
      throw new Error(`Usage: ${command} ${Object.keys(SCHEMAS).join('|')} FILE`);
    }
    await check(kind, resolve((isNpmScript && process.env.INIT_CWD) || '.', file));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
