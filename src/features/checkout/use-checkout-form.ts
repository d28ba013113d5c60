import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useAddresses, type Address } from '@/features/addresses';
import { useShopper } from '@/features/auth';
import { useShopSettings } from '@/features/settings';
import { checkoutDraftKey } from '@/lib/checkout-answers';
import { dropDrafts, keepDraft, readDraft } from '@/lib/drafts';
import { useDeliveryDays, useSubstitutesAnswer, type DeliveryDay } from './queries';

const UNANSWERED = {
  option: 'delivery',
  addressId: '',
  poReference: '',
  note: '',
  deliveryDate: '',
  substitutes: '',
};

type Answers = typeof UNANSWERED;

export interface CheckoutForm extends Pick<Answers, 'poReference' | 'note'> {
  addressId: string | null;
  /** The address that it goes to, if that is in a zone, which has its own days and terms. */
  zonedAddressId?: string;
  canHaveDelivery: boolean;
  isDelivery: boolean;
  addresses: UseQueryResult<Address[]>;
  days: UseQueryResult<DeliveryDay[]>;
  /** The day chosen, or else the earliest. */
  day?: DeliveryDay;
  /** That day, unless it is the shop's earliest, which the cart is priced for. Prices may differ on it. */
  laterDay?: string;
  /** As the buyer last picked it. Empty until then. */
  deliveryDate: string;
  /** The day that was chosen or first shown, once it is no longer on offer. */
  lostDay?: string;
  /** Missing unless the shop asks, and until the last answer is known. */
  allowsSubstitutes?: boolean;
  change: (changes: Partial<Answers>) => void;
  clear: () => void;
}

/** The buyer's answers, kept through a reload, a trip back to the cart or a declined card. */
export function useCheckoutForm(): CheckoutForm {
  const { customerId, canHaveDelivery, canPickUp, draftId } = useShopper();
  const addresses = useAddresses(customerId);
  const isAsked = useShopSettings().data?.asks_about_substitutes === true;
  const lastAnswer = useSubstitutesAnswer(customerId, isAsked).data;
  const draftKey = checkoutDraftKey(draftId);
  const [answers, setAnswers] = useState<Answers>(() => ({
    ...UNANSWERED,
    ...readDraft(draftKey),
  }));

  const deliverable = addresses.data?.filter((address) => address.is_deliverable) ?? [];
  // A sole address needs no choosing, but none stands in for one that has lost its approval.
  const wanted = answers.addressId || (deliverable.length === 1 && deliverable[0]?.address_id);

  const address = deliverable.find(({ address_id }) => address_id === wanted);
  const isDelivery = canHaveDelivery && (answers.option === 'delivery' || !canPickUp);
  const zonedAddressId = isDelivery && address?.zone_name ? address.address_id : undefined;
  const days = useDeliveryDays(zonedAddressId);

  // Another zone's earliest day is a fresh offer, not a day that has moved.
  const [firstShown, setFirstShown] = useState<{ day: string; zonedAddressId?: string }>();
  const shownDay = firstShown?.zonedAddressId === zonedAddressId ? firstShown?.day : undefined;
  const earliest = days.data?.[0];
  if (earliest && !shownDay) setFirstShown({ day: earliest.delivery_date, zonedAddressId });
  const wantedDay = answers.deliveryDate || shownDay;
  const day = days.data?.find(({ delivery_date }) => delivery_date === wantedDay);
  return {
    ...answers,
    addressId: address?.address_id ?? null,
    zonedAddressId,
    canHaveDelivery,
    isDelivery,
    addresses,
    days,
    day: day ?? earliest,
    laterDay: (zonedAddressId ? (day ?? earliest) : day === earliest ? undefined : day)
      ?.delivery_date,
    lostDay: earliest && !day ? wantedDay : undefined,
    allowsSubstitutes:
      isAsked && lastAnswer
        ? answers.substitutes
          ? answers.substitutes === 'yes'
          : lastAnswer.allows_substitutes === true
        : undefined,
    change(changes) {
      setAnswers({ ...answers, ...changes });
      keepDraft(draftKey, { ...answers, ...changes });
    },
    clear: () => dropDrafts(draftKey),
  };
}
