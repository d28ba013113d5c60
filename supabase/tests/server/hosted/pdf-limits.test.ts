// Hosted functions get 2 s of processor time a request, 256 MB of memory, and a bundle of 20 MB, or
// of 5 MB with `--use-api`: https://supabase.com/docs/guides/functions/limits
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../local/project.ts';
import { backend } from '../../support/backend.ts';
import { sampleInvoice } from '../../support/sample-invoice.ts';
import { deno, PERMISSIONS } from './deno.ts';

const SCRIPT = fileURLToPath(new URL('measure-pdf.ts', import.meta.url));

async function costOfInvoice(lineCount, runCount) {
  const customer = await backend.newCustomer({ business_name: '陳記雞飯 兴发茶餐室' });
  const items = [];
  for (const { description } of sampleInvoice(lineCount).lines) {
    items.push({ ...(await backend.newProduct(100, { description })), quantity: 2 });
  }
  const { body } = await customer.order({ cart_id: await customer.addToCart(...items) });
  const { output } = await deno(['run', '--quiet', ...PERMISSIONS, SCRIPT], [], {
    ...backend.functionEnv,
    TOKEN: customer.token,
    WANTED: JSON.stringify({ kind: 'invoice', order_number: body.order_number }),
    RUNS: String(runCount),
  }).ended;
  expect(output).toMatch(/^\[\{"status":200/);
  console.log(`${lineCount} lines: ${output}`);
  return JSON.parse(output);
}

test('a 60-line invoice with Chinese names is within the limits, from a cold start', async () => {
  const [cold, ...later] = await costOfInvoice(60, 4);

  expect(cold.cpuMs).toBeLessThan(2000);
  expect(later.at(-1).cpuMs).toBeLessThan(500);
  expect(later.at(-1).heapMb).toBeLessThan(128);
  expect(cold.pdfKb).toBeLessThan(100);
});

test.runIf(process.env.TEST_SCOPE === 'full')('so is the longest invoice', async () => {
  const [cold] = await costOfInvoice(500, 1);

  expect(cold.cpuMs).toBeLessThan(2000);
  expect(cold.heapMb).toBeLessThan(128);
});

/** A bundle holds every file of each package that it uses. */
function filesOf(packageNames) {
  const names = new Set(packageNames);
  const files = [];
  for (const name of names) {
    const folder = join(PROJECT_ROOT, 'node_modules', name);
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const dependency of Object.keys(dependencies)) names.add(dependency);
    for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (entry.isFile()) files.push(readFileSync(join(entry.parentPath, entry.name)));
    }
  }
  return files;
}

test("the packages of all the functions together fit one function's bundle", () => {
  const { imports } = JSON.parse(
    readFileSync(join(PROJECT_ROOT, 'supabase/functions/deno.json'), 'utf8'),
  );
  const whole = Buffer.concat(filesOf(Object.keys(imports)));
  const packed = brotliCompressSync(whole, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

  console.log(`Packages: ${whole.length} bytes, and ${packed.length} compressed`);
  expect(packed.length).toBeLessThan(5e6);
});
