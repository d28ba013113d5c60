import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Reading } from '@/features/file-import';
import { downloadCsv } from '@/lib/csv';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import type { CatalogueValues } from './catalogue.schema';
import { exportRows } from './export-rows';
import type { Outcome, Preview } from './preview';

const BATCH_ROWS = 2000;
/** An import reaches products, brands, carts and more, so nothing loaded before it is trusted. */
const EVERY_QUERY: string[] = [];

export interface PriceFile {
  id: string;
  name: string;
  reading: Reading<CatalogueValues>;
}

export interface StagedImport {
  importId: string;
  preview: Preview;
}

async function stage(
  { name, reading: { rows, mapping } }: PriceFile,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<StagedImport> {
  const import_id = dataOf(
    await supabase.rpc('start_price_import', {
      file_name: name,
      fields: Object.keys(mapping).filter((field) => mapping[field] !== null),
      row_count: rows.length,
    }),
  );
  for (let at = 0; at < rows.length; at += BATCH_ROWS) {
    onProgress(at / rows.length);
    const batch = rows.slice(at, at + BATCH_ROWS).map((row) => ({ ...row }));
    dataOf(await supabase.rpc('stage_price_rows', { import_id, batch }).abortSignal(signal));
  }
  onProgress(1);
  const preview: unknown = dataOf(
    await supabase.rpc('preview_price_import', { import_id }).abortSignal(signal),
  );
  return { importId: import_id, preview: preview as Preview };
}

/** Sends a file's rows to the database, once, and asks what applying them would do. */
export function useStagedImport(file: PriceFile): {
  query: UseQueryResult<StagedImport>;
  sent: number;
} {
  const [sent, setSent] = useState(0);
  const query = useQuery({
    queryKey: ['staged price import', file.id],
    queryFn: ({ signal }) => stage(file, setSent, signal),
    staleTime: 'static',
    gcTime: 0,
  });
  return { query, sent };
}

export function useApplyImport(import_id: string): Action<boolean, Outcome> {
  return useAction(async (deactivate_missing, act) => {
    const outcome: unknown = await act('apply_price_import', { import_id, deactivate_missing });
    return outcome as Outcome;
  }, EVERY_QUERY);
}

export function useExportPrices(): Action {
  return useAction(async () => {
    const pages: CatalogueValues[][] = [];
    let after_code: string | undefined;
    do {
      const page: unknown = dataOf(await supabase.rpc('export_price_list', { after_code }));
      pages.push(page as CatalogueValues[]);
      after_code = pages.at(-1)?.at(-1)?.code;
    } while (after_code !== undefined);
    downloadCsv('price-list.csv', exportRows(pages.flat()));
  });
}
