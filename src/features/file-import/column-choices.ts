// How each kind of file was last matched by hand. It is a convenience, so its failures are not shown.
import { supabase } from '@/lib/supabase';
import type { ColumnChoice } from './reader/recall';

export async function lastChoice(kind: string): Promise<ColumnChoice | null> {
  const { data } = await supabase
    .from('column_choices')
    .select('headings, mapping')
    .eq('kind', kind)
    .maybeSingle()
    .retry(false);
  return data as ColumnChoice | null;
}

export async function keepChoice(kind: string, { headings, mapping }: ColumnChoice): Promise<void> {
  await supabase.rpc('remember_columns', { kind, headings, mapping });
}
