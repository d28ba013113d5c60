import { useCustomerId, useProfile } from './session';

export interface Shopper {
  customerId: string;
  canHaveDelivery: boolean;
  /** False for a buyer who is limited to some outlets. */
  canPickUp: boolean;
  /** Keeps apart what different logins have typed. */
  draftId: string;
}

export function useShopper(): Shopper {
  const profile = useProfile();
  return {
    customerId: useCustomerId(),
    canHaveDelivery: profile.category === 'horeca',
    canPickUp: !profile.outlet_ids,
    draftId: profile.id,
  };
}
