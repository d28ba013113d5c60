import { useCustomerId } from '@/features/auth';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useRead } from '@/lib/use-read';

export function usePaysOnDelivery(): boolean {
  const id = useCustomerId();
  const { data } = useRead([...BOOKS_KEY, 'pays on delivery', id], () =>
    supabase.from('customers').select('pays_on_delivery').eq('id', id).single(),
  );
  return data?.pays_on_delivery === true;
}
