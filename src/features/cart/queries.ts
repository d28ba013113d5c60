import {
  useIsMutating,
  useMutation,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useNamedCustomerId } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { refreshEverywhere } from '@/lib/other-tabs';
import { CART_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { toast } from '@/lib/toast';
import { useAct } from '@/lib/use-act';
import type { Amount } from './amount';

export type CartItem = ViewRow<
  'cart_items_view',
  'price_sen' | 'line_total_sen' | 'picture_url' | 'price_per_kg_sen' | 'grams' | 'nominal_grams'
>;

export type NewCartItem = Pick<CartItem, 'code' | 'uom'> & Amount;

/** A new amount (quantity 0 removes the line), or a step that adds up with other tabs' steps. */
export type CartChange = Pick<CartItem, 'code' | 'uom'> & (Amount | { step: number });

const itemsKey = (customerId?: string): QueryKey => [...CART_KEY, 'items', customerId];
// The cart as last read, without the changes that are shown ahead of being saved.
const savedKey = (customerId?: string): QueryKey => ['saved cart', customerId];

// One write at a time, so that they reach the database in the order they were made.
const IN_TURN = { mutationKey: CART_KEY, scope: { id: 'cart' } };

export function useCart(): UseQueryResult<CartItem[]> {
  const customer_id = useNamedCustomerId();
  return useQuery({
    queryKey: itemsKey(customer_id),
    async queryFn({ client }) {
      const lines = supabase.from('cart_items_view').select().order('position');
      const reply = await (customer_id ? lines.match({ customer_id }) : lines);
      client.setQueryData(savedKey(customer_id), dataOf(reply));
      return dataOf(reply) as CartItem[];
    },
  });
}

/** True while the totals on screen are still those from before a change. */
export function useIsCartSaving(): boolean {
  return useIsMutating({ mutationKey: CART_KEY }) > 0;
}

export function useAddToCart(): UseMutationResult<{ cart_id: string }, Error, NewCartItem[]> {
  const customer_id = useNamedCustomerId();
  const client = useQueryClient();
  const act = useAct();
  return useMutation({
    ...IN_TURN,
    mutationFn: async (items) =>
      (await act('add_to_cart', { items, customer_id })) as { cart_id: string },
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
  const customer_id = useNamedCustomerId();
  const queryKey = itemsKey(customer_id);
  const client = useQueryClient();
  const act = useAct();
  return useMutation({
    ...IN_TURN,
    mutationFn: (change) => act('change_cart_item', { ...change, customer_id }),
    onMutate(change) {
      void client.cancelQueries({ queryKey });
      client.setQueryData<CartItem[]>(queryKey, (items) => items && withChange(items, change));
    },
    onError(error) {
      toast.failure(error);
      client.setQueryData(queryKey, client.getQueryData(savedKey(customer_id)));
    },
    // Refetching while later changes wait would undo them on screen.
    onSettled: () =>
      client.isMutating({ mutationKey: CART_KEY }) === 1
        ? refreshEverywhere(client, CART_KEY)
        : undefined,
  });
}
