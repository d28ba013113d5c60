// A cart becomes one order, which goes to one place.
import { presetCheckout } from '@/lib/checkout-answers';
import { keepDraft, readDraft } from '@/lib/drafts';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { countOf } from '@/lib/words';

/** One of several places that the customer can order for. Without an address it is a pick-up. */
export interface Outlet {
  addressId?: string;
  name?: string;
}

const keyOf = (userId: string): string => `cart outlet ${userId}`;

export const forOutlet = (name?: string): string => (name ? ` for ${name}` : '');

/** What the cart holds, if that may be another outlet's. Another tab or device may have filled it. */
export async function otherGoods(userId: string, outlet?: Outlet): Promise<string | undefined> {
  if (!outlet) return undefined;
  const items = dataOf(
    await supabase.from('cart_items_view').select('cart_id').abortSignal(AbortSignal.timeout(8000)),
  );
  const filled = readDraft(keyOf(userId));
  const isKnown = filled?.cartId === items[0]?.cart_id;
  if (items.length === 0 || (isKnown && filled?.addressId === (outlet.addressId ?? ''))) {
    return undefined;
  }
  const whose = isKnown ? forOutlet(filled?.name) : '';
  return `The cart already has ${countOf(items.length, 'item')}${whose}. If you add these, everything will be one order${forOutlet(outlet.name)}.`;
}

export function noteAdded(userId: string, cartId: string, outlet?: Outlet): void {
  if (!outlet) return;
  keepDraft(keyOf(userId), { cartId, addressId: outlet.addressId ?? '', name: outlet.name ?? '' });
  presetCheckout(userId, outlet.addressId ?? null);
}
