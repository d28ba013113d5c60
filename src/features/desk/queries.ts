import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Order, Verdict } from '@/features/orders';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY, LOOKUPS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import type { Size } from './draft';
import type { DeskOrder } from './reading';

/** A list, and whether it answers what is typed now. The last one stays in view meanwhile. */
export interface Offer<Option> {
  options: Option[];
  isCurrent: boolean;
  error?: Error | null;
}

export function offerOf<Data, Option>(
  { data, isPlaceholderData, error }: UseQueryResult<Data>,
  optionsIn: (data: Data) => Option[],
  isAsked = true,
): Offer<Option> {
  const isCurrent = isAsked && data !== undefined && !isPlaceholderData;
  return { options: data === undefined ? [] : optionsIn(data), isCurrent, error };
}

/** Waits for a pause in the typing, unless a pick is waiting for the answer. */
export function useQueryText(text: string, isUrgent: boolean): string {
  const [settled] = useDebouncedValue(text.trim(), 90);
  return isUrgent ? text.trim() : settled;
}

export function useSizes(
  customer_id: string | undefined,
  query: string,
  delivery_date?: string,
  shipping_address_id?: string,
): UseQueryResult<Size[]> {
  return useQuery({
    queryKey: ['desk sizes', customer_id, query, delivery_date, shipping_address_id],
    enabled: customer_id !== undefined && query !== '',
    placeholderData: keepPreviousData,
    gcTime: 30_000,
    staleTime: 30_000,
    queryFn: async ({ signal }) =>
      dataOf(
        await supabase
          .rpc('search_desk_items', {
            customer_id: customer_id!,
            query,
            delivery_date,
            shipping_address_id,
          })
          .abortSignal(signal),
      ) as unknown as Size[],
  });
}

export interface SimilarOrder {
  order_number: number;
  label: string;
  total_sen: number;
  delivery_date: string;
  has_same_po: boolean;
  can_be_added_to: boolean;
}

export interface DeskQuote {
  lines: (Record<'line_total_sen' | 'price_sen', number> &
    Record<'grams' | 'price_per_kg_sen' | 'list_price_sen', number | null>)[];
  stock_notes: string[];
  /** A typed price that looks like a slip, or a day on which the shop is closed or the lorry does not go. */
  cautions: string[];
  is_short_refused: boolean;
  delivery_fee_sen: number;
  total_sen: number;
  credit_sen: number;
  has_weighed_lines: boolean;
  size_refusal: { message: string } | null;
  joins: number | null;
  travels_with: number | null;
  delivery_date: string;
  /** Null at the counter, where no credit is given. */
  verdict: Verdict | null;
  similar: SimilarOrder[];
}

export interface Quoting {
  quote?: DeskQuote;
  /** Whether the quote, or the error, answers what is typed now. */
  isCurrent: boolean;
  error: Error | null;
}

export function useDeskQuote(order: DeskOrder | undefined): Quoting {
  const asked = order ? JSON.stringify({ ...order, note: undefined, buyer_name: undefined }) : '';
  const [settled] = useDebouncedValue(asked, 200);
  const { data, error, isFetching } = useReadAs<DeskQuote>(
    [...BOOKS_KEY, 'desk quote', settled],
    () => supabase.rpc('quote_desk_order', { desk_order: JSON.parse(settled) as DeskOrder }),
    { enabled: settled !== '', placeholderData: keepPreviousData, gcTime: 0 },
  );
  if (!order) return { isCurrent: false, error: null };
  return { quote: data, error, isCurrent: asked === settled && !isFetching };
}

type OpenOrder = Pick<
  Order,
  'order_number' | 'label' | 'ship_to' | 'delivery_date' | 'total_sen' | 'fulfilment_status'
>;

export function useOpenOrders(customer_id: string): UseQueryResult<OpenOrder[]> {
  return useReadAs([...BOOKS_KEY, 'open orders', customer_id], () =>
    supabase
      .from('orders_view')
      .select('order_number, label, ship_to, delivery_date, total_sen, fulfilment_status')
      .match({ customer_id })
      .not('fulfilment_status', 'in', '(completed,cancelled)')
      .order('order_number', { ascending: false })
      .limit(5),
  );
}

interface Placing {
  desk_order: DeskOrder;
  expected_total_sen: number;
  overrule_reason?: string;
  request_id: string;
  inbox?: { id: string; version: number };
  /** What the clerk made of pasted lines, so that the same words match next time. */
  choices: {
    query: string;
    uom?: string;
    quantity?: number;
    choice: { code?: string; uom: string };
  }[];
}

/** Answers with the number of the order. */
export function usePlaceDeskOrder(): Action<Placing, number> {
  return useAction(async ({ choices, inbox, ...placing }, act) => {
    const number = await (inbox
      ? act('confirm_inbox_draft', { ...placing, id: inbox.id, version: inbox.version })
      : act('place_desk_order', placing));
    const { customer_id } = placing.desk_order;
    // The order stands either way, so a failure here only means being asked again.
    if (choices.length > 0)
      void act('remember_order_choices', { lines: choices, customer_id }).catch(() => undefined);
    return number;
  });
}

export function useWalkInAccount(): Action<void, string> {
  return useAction((_, act) => act('open_walk_in_account'), LOOKUPS_KEY);
}
