import { useSessionStorage } from '@mantine/hooks';
import type { UseQueryResult } from '@tanstack/react-query';
import { useAddresses, type Address } from '@/features/addresses';
import { useCustomerId, useProfile } from '@/features/auth';

interface Answers {
  wantsDelivery: boolean;
  addressId: string | null;
  poReference: string;
  note: string;
}

export interface CheckoutForm extends Omit<Answers, 'wantsDelivery'> {
  canHaveDelivery: boolean;
  isDelivery: boolean;
  addresses: UseQueryResult<Address[]>;
  change: (changes: Partial<Answers>) => void;
  clear: () => void;
}

const UNANSWERED: Answers = { wantsDelivery: true, addressId: null, poReference: '', note: '' };

/** The buyer's answers, kept through a reload or a trip back to the cart. */
export function useCheckoutForm(): CheckoutForm {
  const { id, category } = useProfile();
  const addresses = useAddresses(useCustomerId());
  const [answers, setAnswers, clear] = useSessionStorage<Answers>({
    key: `checkout ${id}`,
    defaultValue: UNANSWERED,
    getInitialValueInEffect: false,
  });

  const deliverable = addresses.data?.filter((address) => address.is_deliverable) ?? [];
  // A sole address needs no choosing, but none stands in for one that has lost its approval.
  const wanted =
    answers.addressId ?? (deliverable.length === 1 ? deliverable[0]?.address_id : null);
  const canHaveDelivery = category === 'horeca';
  return {
    ...answers,
    addressId: deliverable.find(({ address_id }) => address_id === wanted)?.address_id ?? null,
    canHaveDelivery,
    isDelivery: canHaveDelivery && answers.wantsDelivery,
    addresses,
    change: (changes) => setAnswers((current) => ({ ...current, ...changes })),
    clear,
  };
}
