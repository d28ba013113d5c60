import { useDebouncedValue } from '@mantine/hooks';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ReadOrder, WantedLine } from '@reading/types';
import { dataOf } from '@/lib/errors';
import { callFunction } from '@/lib/functions';
import type { Paged } from '@/lib/paging';
import { CART_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { toast } from '@/lib/toast';
import { useAction, type Action } from '@/lib/use-action';
import { usePage } from '@/lib/use-read';
import { MAX_LINE_GRAMS } from '@/lib/weights';
import {
  isAsAsked,
  isReady,
  itemOf,
  previewOf,
  previewOfRead,
  questionOf,
  type Matching,
  type PreviewLine,
} from './preview';

const CHOICES_KEY = ['order choices'];

// Small enough that a large catalogue cannot run one call into the API's time limit.
const LINES_A_CALL = 50;

/** For the rows of a file, which need no reading. Staff name the customer. */
export async function matchLines(
  wanted: WantedLine[],
  customer_id?: string,
): Promise<PreviewLine[]> {
  const matchings: Matching[] = [];
  while (matchings.length < wanted.length) {
    const lines = wanted.slice(matchings.length, matchings.length + LINES_A_CALL).map(questionOf);
    matchings.push(
      ...(dataOf(
        await supabase.rpc('match_order_lines', { lines, customer_id }),
      ) as unknown as Matching[]),
    );
  }
  return wanted.map((line, index) => previewOf(line, matchings[index]));
}

export interface Checked extends Partial<Omit<ReadOrder, 'lines'>> {
  lines: PreviewLine[];
}

/** Staff name the customer. */
export async function readMessage(text: string, customer_id?: string): Promise<Checked> {
  const read = await callFunction<ReadOrder>('read-order', { text, customer_id });
  return { ...read, lines: read.lines.map(previewOfRead) };
}

/** Takes a message, or the rows of a file. */
export function useCheck(): UseMutationResult<Checked, Error, string | WantedLine[]> {
  return useMutation({
    onError: toast.failure,
    mutationFn: async (list) =>
      typeof list === 'string' ? readMessage(list) : { lines: await matchLines(list) },
  });
}

/** What a line comes to, once the database has said. */
export function useLineTotals(lines: PreviewLine[]): (line: PreviewLine) => number | undefined {
  const [settled] = useDebouncedValue(lines, 150);
  const items = settled
    .filter(isReady)
    .map(itemOf)
    .filter(({ grams = 0 }) => grams <= MAX_LINE_GRAMS);
  const { data: totals } = useQuery({
    queryKey: ['line-totals', items],
    gcTime: 0,
    placeholderData: (earlier) => earlier,
    async queryFn() {
      const sums = dataOf(await supabase.rpc('price_items', { items })) as number[];
      return new Map(items.map((item, index) => [JSON.stringify(item), sums[index] ?? undefined]));
    },
  });
  return (line) => (isReady(line) ? totals?.get(JSON.stringify(itemOf(line))) : undefined);
}

export function useAddLines(): Action<PreviewLine[]> {
  return useAction(
    async (lines, act) => {
      const ready = lines.filter(isReady);
      const items = ready.map(itemOf);
      await act('add_to_cart', { items });

      const choices = ready
        .filter(
          ({ wanted, chosen, matched }) =>
            chosen !== matched &&
            !wanted.isDoubtful &&
            (!(wanted.grams ?? wanted.pieces) || isAsAsked(wanted, chosen)),
        )
        .map((line) => {
          const { query, uom, quantity } = line.wanted;
          return { query, uom, quantity, choice: itemOf(line) };
        });
      // The cart is filled either way, so a failure here only means being asked again.
      if (choices.length > 0)
        await act('remember_order_choices', { lines: choices }).catch(() => undefined);
    },
    CART_KEY,
    CHOICES_KEY,
  );
}

export type Choice = ViewRow<'order_choices_view', 'line_uom'>;

/** Latest first. */
export function useChoices(customerId: string, page: number): UseQueryResult<Paged<Choice>> {
  return usePage([...CHOICES_KEY, customerId, page], page, () =>
    supabase
      .from('order_choices_view')
      .select('*', { count: 'exact' })
      .eq('customer_id', customerId)
      .order('chosen_at', { ascending: false })
      .order('phrase'),
  );
}

export function useForgetChoice(customer_id: string): Action<string> {
  return useAction(
    (phrase, act) => act('forget_order_choice', { phrase, customer_id }),
    CHOICES_KEY,
  );
}
