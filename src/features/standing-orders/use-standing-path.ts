import { useProfile } from '@/features/auth';
import { paths } from '@/lib/paths';

/** Buyers and staff use the same screens, each under their own address. */
export function useStandingPath(): (...parts: (string | number)[]) => string {
  const root = useProfile().is_admin ? paths.allStandingOrders : paths.standingOrders;
  return (...parts) => [root, ...parts].join('/');
}
