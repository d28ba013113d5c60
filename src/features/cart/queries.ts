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
import { useAct } from '@/lib/use-act';
import { useReadAs } from '@/lib/use-read';
import type { Deal } from '@/lib/weighed-prices';
import type { Amount } from './amount';

type Row = ViewRow<
  'cart_items_view',
  | 'price_sen'
  | 'line_total_sen'
  | 'picture_url'
  | 'price_per_kg_sen'
  | 'grams'
  | 'nominal_grams'
  | 'note'
  | 'stock_note'
>;

export type CartItem = Omit<Row, 'deal'> & { deal: Deal | null };

export type NewCartItem = Pick<CartItem, 'code' | 'uom'> & Amount & { note?: string | null };

/** A new amount (quantity 0 removes the line), or a step that adds up with other tabs' steps. */
export type CartChange = Pick<CartItem, 'code' | 'uom'> & (Amount | { step: number });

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

/** The cart at the prices of a later delivery day. Without one it is the cart itself. */
export function useCartOn(delivery_date: string | undefined): UseQueryResult<CartItem[]> {
  const cart = useCart();
  const later = useReadAs<CartItem[]>(
    [...CART_KEY, 'on', delivery_date],
    () => supabase.rpc('cart_items_on', { delivery_date }),
    {
      enabled: delivery_date !== undefined,
      gcTime: 0,
      placeholderData: (earlier) => earlier ?? cart.data,
    },
  );
  return delivery_date ? later : cart;
}

/** True while the totals on screen are still those from before a change. */
export function useIsCartSaving(): boolean {
  return useIsMutating({ mutationKey: CART_KEY }) > 0;
}

export function useAddToCart(): UseMutationResult<{ cart_id: string }, Error, NewCartItem[]> {
  const client = useQueryClient();
  const act = useAct();
  return useMutation({
    ...IN_TURN,
    mutationFn: async (items) => (await act('add_to_cart', { items })) as { cart_id: string },
    onError: toast.failure,
    onSettled: () => void refreshEverywhere(client, CART_KEY),
  });
}

function withChange(items: CartItem[], change: CartChange): CartItem[] {
  return items.flatMap((item) => {
    if (item.code !== change.code || item.uom !== change.uom) return item;
    const next =
      'step' in change
        ? { ...item, quantity: item.quantity + change.step }
        : { ...item, ...change };
    return next.quantity > 0 ? next : [];
  });
}

/** Shows the change at once, then takes the database's word for the result. */
export function useChangeCart(): UseMutationResult<unknown, Error, CartChange> {
  const queryKey = ITEMS_KEY;
  const client = useQueryClient();
  const act = useAct();
  return useMutation({
    ...IN_TURN,
    mutationFn: (change) => act('change_cart_item', change),
    onMutate(change) {
      void client.cancelQueries({ queryKey });
      client.setQueryData<CartItem[]>(queryKey, (items) => items && withChange(items, change));
    },
    onError(error) {
      toast.failure(error);
      client.setQueryData(queryKey, client.getQueryData(SAVED_KEY));
    },
    // Refetching while later changes wait would undo them on screen.
    onSettled: () =>
      client.isMutating({ mutationKey: CART_KEY }) === 1
        ? refreshEverywhere(client, CART_KEY)
        : undefined,
  });
}

export function useNoteCartItem(): UseMutationResult<
  unknown,
  Error,
  Record<'code' | 'uom' | 'note', string>
> {
  const client = useQueryClient();
  const act = useAct();
  return useMutation({
    ...IN_TURN,
    mutationFn: (noted) => act('note_cart_item', noted),
    onError: toast.failure,
    onSettled: () => refreshEverywhere(client, CART_KEY),
  });
}
