import { ok } from '../support/harness.ts';

/** Stages rows, numbered from line 2, and returns the argument that names the import. */
export async function stage({ api }, rows, fields = Object.keys(rows[0])) {
  const import_id = await ok(
    api.rpc('start_price_import', { file_name: 'prices.csv', fields, row_count: rows.length }),
  );
  const lines = rows.map((row, index) => ({ line: index + 2, ...row }));
  for (let at = 0; at < lines.length; at += 2000) {
    await ok(api.rpc('stage_price_rows', { import_id, batch: lines.slice(at, at + 2000) }));
  }
  return { import_id };
}
