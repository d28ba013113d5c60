import {
  useIsMutating,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { refreshEverywhere } from '@/lib/other-tabs';
import { CART_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { toast } from '@/lib/toast';

export type CartItem = ViewRow<'cart_items_view', 'price_sen' | 'line_total_sen' | 'picture_url'>;

export type NewCartItem = Pick<CartItem, 'code' | 'uom' | 'quantity'>;

/** A new quantity (0 removes the line), or a step that adds up with other tabs' steps. */
export type CartChange = Pick<CartItem, 'code' | 'uom'> & ({ quantity: number } | { step: number });

const ITEMS_KEY = [...CART_KEY, 'items'];
// The cart as last read, without the changes that are shown ahead of being saved.
const SAVED_KEY = ['saved cart'];

// One write at a time, so that they reach the database in the order they were made.
const IN_TURN = { mutationKey: CART_KEY, scope: { id: 'cart' } };

export function useCart(): UseQueryResult<CartItem[]> {
  return useQuery({
    queryKey: ITEMS_KEY,
    async queryFn({ client }) {
      const reply = await supabase.from('cart_items_view').select().order('position');
      client.setQueryData(SAVED_KEY, dataOf(reply));
      return dataOf(reply) as CartItem[];
    },
  });
}

/** True while the totals on screen are still those from before a change. */
export function useIsCartSaving(): boolean {
  return useIsMutating({ mutationKey: CART_KEY }) > 0;
}

export function useAddToCart(): UseMutationResult<unknown, Error, NewCartItem[]> {
  const client = useQueryClient();
  return useMutation({
    ...IN_TURN,
    mutationFn: async (items) => dataOf(await supabase.rpc('add_to_cart', { items })),
    onError: toast.failure,
    onSettled: () => void refreshEverywhere(client, CART_KEY),
  });
}

function withChange(items: CartItem[], change: CartChange): CartItem[] {
  return items.flatMap((item) => {
    if (item.code !== change.code || item.uom !== change.uom) return item;
    const quantity = 'step' in change ? item.quantity + change.step : change.quantity;
    return quantity > 0 ? { ...item, quantity } : [];
  });
}

/** Shows the change at once, then takes the database's word for the result. */
export function useChangeCart(): UseMutationResult<unknown, Error, CartChange> {
  const client = useQueryClient();
  return useMutation({
    ...IN_TURN,
    mutationFn: async (change) => dataOf(await supabase.rpc('change_cart_item', change)),
    onMutate(change) {
      void client.cancelQueries({ queryKey: ITEMS_KEY });
      client.setQueryData<CartItem[]>(ITEMS_KEY, (items) => items && withChange(items, change));
    },
    onError(error) {
      toast.failure(error);
      client.setQueryData(ITEMS_KEY, client.getQueryData(SAVED_KEY));
    },
    // Refetching while later changes wait would undo them on screen.
    onSettled: () =>
      client.isMutating({ mutationKey: CART_KEY }) === 1
        ? refreshEverywhere(client, CART_KEY)
        : undefined,
  });
}
