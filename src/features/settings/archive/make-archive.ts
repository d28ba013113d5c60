import { strToU8, Zip, ZipDeflate } from 'fflate';
import { toCsv } from '@/lib/csv';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';

interface Table {
  name: string;
  columns: string[];
  /** Why, by column. */
  left_out: Record<string, string>;
  row_count: number;
}

export interface Contents {
  started_at: string;
  tables: Table[];
}

interface Page {
  rows: string[][];
  next: string[] | null;
}

function readMe({ started_at, tables }: Contents): string {
  return [
    `Everything that the shop held, read table by table from ${started_at}.`,
    'Amounts that end in _sen are in sen, weights in grams, and times in Malaysian time.',
    "A cell that a spreadsheet would take for a formula starts with an added '.",
    'stored_files.csv lists pictures and documents. The files themselves are not in here.',
    '',
    'Left out:',
    ...tables.flatMap(({ name, left_out }) =>
      Object.entries(left_out).map(([column, why]) => `${name}.${column}: ${why}`),
    ),
  ].join('\r\n');
}

/** A CSV file for each table. Each page is packed as it comes, so only the archive is held in memory. */
export async function makeArchive(
  contents: Contents,
  onProgress: (done: number) => void,
): Promise<Blob> {
  const total = contents.tables.reduce((sum, { row_count }) => sum + row_count, 1);
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as BlobPart);
  });
  function start(name: string, text: string): ZipDeflate {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(strToU8(text));
    return file;
  }

  start('README.txt', readMe(contents)).push(new Uint8Array(), true);
  let done = 0;
  for (const { name, columns } of contents.tables) {
    const file = start(`${name}.csv`, toCsv([columns]));
    let after: string[] | undefined;
    do {
      const page = dataOf(
        await supabase.rpc('read_archive', { table_name: name, after }),
      ) as unknown as Page;
      // Only the file's start has a byte-order mark.
      if (page.rows.length > 0) file.push(strToU8(toCsv(page.rows).slice(1)));
      onProgress(Math.min(1, (done += page.rows.length) / total));
      after = page.next ?? undefined;
    } while (after);
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(chunks, { type: 'application/zip' });
}
