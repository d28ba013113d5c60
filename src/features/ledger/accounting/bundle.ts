// All of a batch's files in one download.
import { strToU8, zipSync } from 'fflate';
import { toCsv } from '../../../lib/csv.ts';
import type { ExportFile, FullBatch, StoredBatch } from './batch.ts';
import { coverSheet } from './cover-sheet.ts';
import { plainFiles } from './plain.ts';
import { EARLIER_LAYOUTS } from './sql-account/earlier-layouts.ts';
import { sqlAccountFiles } from './sql-account/files.ts';

export type Layout = 'sql-account' | 'plain';

const LAYOUTS: Record<Layout, (batch: FullBatch) => ExportFile[]> = {
  'sql-account': sqlAccountFiles,
  plain: plainFiles,
};

function tablesOf(batch: StoredBatch, layout: Layout): Omit<ExportFile, 'use'>[] {
  if (batch.cover === null) {
    return Object.entries(EARLIER_LAYOUTS)
      .map(([name, tableOf]) => ({
        name: `batch-${batch.id}-${name}.csv`,
        rows: tableOf(batch.entries),
      }))
      .filter(({ rows }) => rows.length > 1);
  }
  const files = LAYOUTS[layout](batch);
  return [{ name: '00-cover-sheet.csv', rows: coverSheet(batch, files) }, ...files];
}

export function zipOf(batch: StoredBatch, layout: Layout): Uint8Array<ArrayBuffer> {
  // SQL Account's import wants every value quoted, which also keeps leading zeros.
  const files = tablesOf(batch, layout).map(
    ({ name, rows }) => [name, strToU8(toCsv(rows, { quotes: true }))] as const,
  );
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}
