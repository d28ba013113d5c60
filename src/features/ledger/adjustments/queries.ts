import type { Database } from '@/lib/database.types';
import { BOOKS_KEY } from '@/lib/query-keys';
import { useAction, type Action } from '@/lib/use-action';

type Adjustment = Database['public']['Functions']['record_adjustment']['Args'];

export function useRecordAdjustment(): Action<Adjustment> {
  return useAction((adjustment, act) => act('record_adjustment', adjustment), BOOKS_KEY);
}
