import type { Sql } from '../backend/database.ts';
import type { FileStore } from '../backend/file-store.ts';

/** Inserts rows that all have the same keys, leaving the other columns to their defaults. */
export async function insertRows(sql: Sql, table: string, rows: object[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).join(', ');
  await sql.query(
    `insert into ${table} (${columns})
     select ${columns} from jsonb_populate_recordset(null::${table}, $1::jsonb)`,
    [JSON.stringify(rows)],
  );
}

interface StoredFile {
  bucket: string;
  name: string;
  type: string;
  content: Uint8Array;
}

export async function storeFile(sql: Sql, files: FileStore, file: StoredFile): Promise<void> {
  const { bucket, name, type, content } = file;
  const metadata = await files.uploadObject(bucket, name, undefined, content, type, 'max-age=3600');
  await insertRows(sql, 'storage.objects', [{ bucket_id: bucket, name, metadata }]);
}
