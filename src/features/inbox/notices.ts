import type { UseQueryResult } from '@tanstack/react-query';
import type { Paged } from '@/lib/paging';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useRead, useReadAs } from '@/lib/use-read';

const NUMBERS_KEY = ['whatsapp numbers'];

export interface WhatsAppNumber {
  phone: string;
  is_linked: boolean;
  agreed_at: string | null;
  agreed_by_email: string | null;
  stopped_at: string | null;
}

export function useNumbers(customer_id: string): UseQueryResult<WhatsAppNumber[]> {
  return useReadAs([...NUMBERS_KEY, customer_id], () =>
    supabase.from('whatsapp_numbers_view').select().match({ customer_id }).order('phone'),
  );
}

export function useConsentWording(): UseQueryResult<string> {
  return useRead(['whatsapp wording'], () => supabase.rpc('whatsapp_consent_wording'));
}

export function useStartNotices(customer_id: string): Action<string> {
  return useAction(
    (phone, act) => act('start_whatsapp_notices', { phone, customer_id }),
    NUMBERS_KEY,
  );
}

export function useRemoveNumber(customer_id: string): Action<string> {
  return useAction(
    (phone, act) => act('remove_whatsapp_number', { phone, customer_id }),
    NUMBERS_KEY,
  );
}

export interface SentNotice {
  id: number;
  kind: string;
  phone: string;
  business_name: string | null;
  order_number: number | null;
  order_label: string | null;
  status: string;
  created_at: string;
  last_error: string | null;
}

/** Latest first. */
export function useNotices(onlyFailed: boolean, page: number): UseQueryResult<Paged<SentNotice>> {
  return usePage<SentNotice>(
    ['whatsapp notices', onlyFailed, page],
    page,
    () => {
      const all = supabase.from('whatsapp_notices_view').select('*', { count: 'exact' });
      const list = onlyFailed ? all.not('last_error', 'is', null) : all.neq('status', 'withdrawn');
      return list.order('id', { ascending: false });
    },
    { refetchInterval: 10_000 },
  );
}
