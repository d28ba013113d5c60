import { keepDraft, readDraft, type Draft } from './drafts';

export const checkoutDraftKey = (userId: string): string => `checkout ${userId}`;

/** Has checkout open on this address, or with null on pick-up. */
export function presetCheckout(userId: string, addressId: string | null, more: Draft = {}): void {
  const key = checkoutDraftKey(userId);
  keepDraft(key, {
    ...readDraft(key),
    ...more,
    option: addressId ? 'delivery' : 'pick-up',
    addressId: addressId ?? '',
  });
}

/** What the cart and checkout pages are told when an earlier order has just been put into the cart. */
export interface Refill {
  added: number;
  notes: string[];
}
