import type { UseQueryResult } from '@tanstack/react-query';
import type { Plan, SoundFile } from '@/features/file-import';
import { PRODUCTS_KEY } from '@/features/products';
import type { Json } from '@/lib/database.types';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import type { SpecialPrice } from '../special-prices';
import type { SpecialPriceValues } from './special-prices.schema';

export type PricesFile = SoundFile<SpecialPriceValues>;

export type PlannedPrice = SpecialPrice & { line: number; old_sen: number | null };

export interface PricesPlan extends Plan {
  new_count: number;
  changed_count: number;
  present_count: number;
  fingerprint: string;
  sample: PlannedPrice[];
}

/** Without a column of last days, the rows say nothing of them, and the stored ones stay. */
const rowsOf = ({ reading: { rows, mapping } }: SoundFile<unknown>): Json =>
  mapping.ends_on == null ? rows.map((row) => ({ ...row, ends_on: undefined })) : rows;

export function usePricesPlan(file: PricesFile): UseQueryResult<PricesPlan> {
  return useReadAs(
    ['special price import', file.id],
    () => supabase.rpc('preview_special_prices', { rows: rowsOf(file) }),
    {
      staleTime: Infinity,
      gcTime: 0,
    },
  );
}

export function useImportPrices(file: PricesFile): Action<PricesPlan, PricesPlan> {
  return useAction(
    async ({ fingerprint }, act) =>
      (await act('import_special_prices', {
        rows: rowsOf(file),
        expected: { fingerprint },
      })) as unknown as PricesPlan,
    PRODUCTS_KEY,
  );
}
