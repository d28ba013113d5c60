// Scores read-order on labelled lines, in a shop of its own that is thrown away.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startShop } from '../shop.ts';
import { importCatalogue, newReader, report, score, type Labelled } from './reader-scoring.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
const [linesFile, catalogueFile, extra] = positionals.map((path) =>
  resolve(process.env.INIT_CWD ?? '.', path),
);
if (!linesFile || extra) {
  console.error('Usage: npm run -s score-reader -- LINES.json [CATALOGUE.csv] [--misses]');
  process.exit(1);
}

const dataDir = mkdtempSync(join(tmpdir(), 'bekal-score-'));
try {
  const lines = JSON.parse(readFileSync(linesFile, 'utf8')) as Labelled[];
  const shop = await startShop({
    port: 0,
    withoutScheduler: true,
    dataDir,
    isEmpty: Boolean(catalogueFile),
  });
  try {
    const priceTag = catalogueFile
      ? await importCatalogue(shop, readFileSync(catalogueFile))
      : 'P_7Days';
    console.log(report(await score(await newReader(shop, priceTag), lines), values.misses));
  } finally {
    await shop.stop();
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(dataDir, { recursive: true, force: true });
}
