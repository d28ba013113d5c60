import { createContext, use } from 'react';
import { paths } from '@/lib/paths';
import { useProfile } from './session';

export interface NamedCustomer {
  id: string;
  category: string;
}

/** Under this, a member of staff's cart, order guide and checkout are for the customer given. */
export const OrderingFor = createContext<NamedCustomer | undefined>(undefined);

/** The `customer_id` argument of the shopping functions, which a customer leaves out. */
export function useNamedCustomerId(): string | undefined {
  return use(OrderingFor)?.id;
}

export interface Shopper {
  customerId: string;
  canHaveDelivery: boolean;
  /** False for a buyer who is limited to some outlets. */
  canPickUp: boolean;
  /** Keeps apart what one login has typed for different customers. */
  draftId: string;
}

/** Whose order is being put together: the login's own customer, or the one that staff have named. */
export function useShopper(): Shopper {
  const named = use(OrderingFor);
  const profile = useProfile();
  const customerId = named?.id ?? profile.customer_id;
  if (!customerId) throw new Error('This page needs a customer account.');
  return {
    customerId,
    canHaveDelivery: (named ?? profile).category === 'horeca',
    canPickUp: !profile.outlet_ids,
    draftId: named ? `${profile.id} ${named.id}` : profile.id,
  };
}

/** Staff and customers each have their own page for a product. */
export function useProductPath(): (code: string) => string {
  return useNamedCustomerId() ? paths.manageProduct : paths.product;
}
