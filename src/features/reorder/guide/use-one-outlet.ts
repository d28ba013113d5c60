import { useState } from 'react';
import { confirm } from '@/components/confirm';
import { useAddresses } from '@/features/addresses';
import { useShopper } from '@/features/auth';
import { useCart } from '@/features/cart';
import { keepDraft, readDraft } from '@/lib/drafts';
import { countOf } from '@/lib/words';

export interface OneOutlet {
  /** Asks first if the cart may hold another outlet's goods. */
  mayAdd: () => Promise<boolean>;
  noteAdded: (cartId: string) => void;
  isChecking: boolean;
}

/** A cart becomes one order, which goes to one place. */
export function useOneOutlet(addressId = ''): OneOutlet {
  const { customerId, draftId, canHaveDelivery } = useShopper();
  const outlets = useAddresses(customerId).data?.filter((address) => address.is_deliverable);
  const cart = useCart();
  const [isChecking, setIsChecking] = useState(false);
  const key = `cart outlet ${draftId}`;

  function forOutlet(id: string | undefined): string {
    const outlet = outlets?.find(({ address_id }) => address_id === id);
    return outlet ? ` for ${outlet.outlet_name}` : '';
  }

  async function mayAdd(): Promise<boolean> {
    if (!canHaveDelivery || (outlets && outlets.length < 2)) return true;
    // Another tab or device may have filled it.
    setIsChecking(true);
    const { data: items = [] } = await cart.refetch();
    setIsChecking(false);
    const filled = readDraft(key);
    const isKnown = filled?.cartId === items[0]?.cart_id;
    if (items.length === 0 || (isKnown && filled?.addressId === addressId)) return true;
    const whose = isKnown ? forOutlet(filled?.addressId) : '';
    return confirm({
      title: 'One order goes to one place',
      text: `The cart already has ${countOf(items.length, 'item')}${whose}. If you add these, everything will be one order${forOutlet(addressId)}. To keep them apart, check out first: the quantities typed here will wait.`,
      confirmLabel: 'Add to the same order',
    });
  }

  return { mayAdd, isChecking, noteAdded: (cartId) => keepDraft(key, { cartId, addressId }) };
}
