import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import type { PrintedCreditNote } from '@sheets/credit-note-sheet';
import type { PrintedInvoice } from '@sheets/invoice-sheet';

const isNumber = (text: string): boolean => /^\d{1,15}$/.test(text);

/** Null for one that does not exist, has no lines here, or is not the caller's to see. */
export function usePrintedInvoice(numberInUrl = ''): UseQueryResult<PrintedInvoice | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'printed invoice', numberInUrl],
    async queryFn() {
      if (!isNumber(numberInUrl)) return null;
      const invoices = supabase.from('printed_invoices_view').select();
      const reply = await invoices.eq('order_number', Number(numberInUrl)).maybeSingle();
      return dataOf(reply) as unknown as PrintedInvoice | null;
    },
  });
}

/** Null for one that does not exist or is not the caller's to see. */
export function usePrintedCreditNote(idInUrl = ''): UseQueryResult<PrintedCreditNote | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'printed credit note', idInUrl],
    async queryFn() {
      if (!isNumber(idInUrl)) return null;
      const notes = supabase.from('printed_credit_notes_view').select();
      const reply = await notes.eq('entry_id', Number(idInUrl)).maybeSingle();
      return dataOf(reply) as unknown as PrintedCreditNote | null;
    },
  });
}

export interface InvoicesToPrint {
  /** Each order's invoice, and after it the credit and debit notes that correct it. */
  documents: (PrintedInvoice | PrintedCreditNote)[];
  /** The labels of the orders that have none yet. */
  notInvoiced: string[];
}

/** Well within an address's length, and the API's limit on rows. */
const ORDERS_AT_ONCE = 100;

async function documentsOf(orderNumbers: number[]): Promise<InvoicesToPrint['documents']> {
  const by = async (column: 'order_number' | 'corrects_order_number'): Promise<PrintedInvoice[]> =>
    dataOf(
      await supabase
        .from('printed_invoices_view')
        .select()
        .in(column, orderNumbers)
        .order('order_number'),
    ) as unknown as PrintedInvoice[];
  const [invoices, debitNotes, credited] = await Promise.all([
    by('order_number'),
    by('corrects_order_number'),
    supabase
      .from('printed_credit_notes_view')
      .select()
      .in('order_number', orderNumbers)
      .order('entry_id'),
  ]);
  const creditNotes = dataOf(credited) as unknown as PrintedCreditNote[];
  return invoices.flatMap((invoice) => [
    invoice,
    ...creditNotes.filter((note) => note.order_number === invoice.order_number),
    ...debitNotes.filter((note) => note.corrects_order_number === invoice.order_number),
  ]);
}

/** Of a delivery day's orders that stand, or without a day of the orders named, in that order. */
export function useInvoicesToPrint(
  day: string | undefined,
  numbersInUrl: string[],
): UseQueryResult<InvoicesToPrint> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'invoices to print', day, numbersInUrl],
    async queryFn() {
      const found: InvoicesToPrint = { documents: [], notInvoiced: [] };
      for (let from = 0; ; from += ORDERS_AT_ONCE) {
        const all = supabase.from('orders_view').select('order_number, label, payment_status');
        const wanted = day
          ? all.eq('delivery_date', day).neq('fulfilment_status', 'cancelled')
          : all.in('order_number', numbersInUrl.filter(isNumber).map(Number));
        const orders = dataOf(
          await wanted.order('order_number').range(from, from + ORDERS_AT_ONCE - 1),
        );
        found.documents.push(...(await documentsOf(orders.map((order) => order.order_number!))));
        for (const { payment_status, label } of orders) {
          if (payment_status === 'not-invoiced') found.notInvoiced.push(label!);
        }
        if (orders.length < ORDERS_AT_ONCE) break;
      }
      const placeOf = (one: InvoicesToPrint['documents'][number]): number =>
        numbersInUrl.indexOf(
          String(('entry_id' in one ? null : one.corrects_order_number) ?? one.order_number),
        );
      found.documents.sort((a, b) => placeOf(a) - placeOf(b));
      return found;
    },
  });
}
