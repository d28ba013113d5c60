import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { toast } from '@/lib/toast';
import { PRODUCTS_KEY } from './search';

interface Flagged {
  code: string;
  is_favorite: boolean;
}

/** Marks the product wherever it shows, without refetching: that would reorder the list in view. */
export function useSetFavourite(code: string): UseMutationResult<unknown, Error, boolean> {
  const client = useQueryClient();
  const mark = (is_favorite: boolean): void =>
    void client.setQueriesData<Flagged[]>({ queryKey: PRODUCTS_KEY }, (rows) =>
      rows?.map((row) => (row.code === code ? { ...row, is_favorite } : row)),
    );

  return useMutation({
    scope: { id: `favourite ${code}` },
    async mutationFn(isFavourite) {
      const favourites = supabase.from('favourites');
      const reply = await (isFavourite
        ? favourites.insert({ product_code: code })
        : favourites.delete().eq('product_code', code));
      // Another tab has saved it already.
      if (reply.error?.code !== '23505') dataOf(reply);
    },
    onMutate: mark,
    onError(error, isFavourite) {
      mark(!isFavourite);
      toast.failure(error);
    },
  });
}
