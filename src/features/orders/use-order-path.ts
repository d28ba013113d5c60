import { useSession } from '@/features/auth';
import { paths } from '@/lib/paths';

/** Staff and customers each have their own page for an order. */
export function useOrderPath(): (orderNumber: number) => string {
  return useSession().role === 'staff' ? paths.manageOrder : paths.order;
}
