import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError, hasCode } from '@/lib/errors';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { ADDRESS_CHOICE_ID } from './components/DeliveryOptions';
import { usePlaceOrder, useQuote, type OrderRequest, type Quote } from './queries';
import type { CheckoutForm } from './use-checkout-form';

export interface Checkout {
  quote: UseQueryResult<Quote>;
  addressError?: string;
  isBusy: boolean;
  /** The total that the buyer saw first, while they are being asked about a new one. */
  formerTotalSen?: number;
  /** No answer came, so the order may or may not stand. */
  isOutcomeUnknown: boolean;
  payOnCredit: () => void;
  confirmNewTotal: () => void;
  declineNewTotal: () => void;
  tryAgain: () => void;
}

const NO_ADDRESS = 'Please select a shipping address to proceed.';

export function useCheckout(form: CheckoutForm): Checkout {
  const navigate = useNavigate();
  const quote = useQuote(form.isDelivery);
  const order = usePlaceOrder();
  const [wasAddressMissed, setWasAddressMissed] = useState(false);

  // The quote refreshes by itself. The total first shown stays the agreed one until the buyer has
  // been asked, so a change just before the click cannot slip through.
  const [seen, setSeen] = useState<{ isDelivery: boolean; totalSen: number }>();
  const see = (totalSen: number): void => setSeen({ isDelivery: form.isDelivery, totalSen });
  if (quote.data && seen?.isDelivery !== form.isDelivery) see(quote.data.total_sen);

  function send(cartId: string, totalSen: number): void {
    if (form.isDelivery && !form.addressId) {
      setWasAddressMissed(true);
      return document.getElementById(ADDRESS_CHOICE_ID)?.focus();
    }
    const request: OrderRequest = {
      cart_id: cartId,
      shipping_address_id: form.isDelivery ? form.addressId : null,
      expected_total_sen: totalSen,
      po_reference: form.poReference,
      note: form.note,
    };
    order.mutate(request, {
      onSuccess(orderNumber) {
        form.clear();
        void navigate(paths.order(orderNumber), { replace: true, state: { justPlaced: true } });
      },
      onError(error) {
        if (isRefusal(error) && !hasCode(error, 'total_changed')) toast.warning(error.message);
      },
    });
  }

  function submit(totalSen: number | undefined): void {
    if (!quote.data?.cart_id || totalSen === undefined) return toast.warning('No items in cart');
    see(totalSen);
    send(quote.data.cart_id, totalSen);
  }

  return {
    quote,
    addressError: wasAddressMissed && !form.addressId ? NO_ADDRESS : undefined,
    isBusy: order.isPending || order.isSuccess,
    formerTotalSen: hasCode(order.error, 'total_changed')
      ? order.variables?.expected_total_sen
      : undefined,
    isOutcomeUnknown: order.isError && !isRefusal(order.error),
    payOnCredit: () => submit(seen?.totalSen),
    confirmNewTotal: () => submit(quote.data?.total_sen),
    declineNewTotal() {
      if (quote.data) see(quote.data.total_sen);
      order.reset();
    },
    // The same cart, which may since have closed, with the answers now on screen.
    tryAgain: () =>
      order.variables && send(order.variables.cart_id, order.variables.expected_total_sen),
  };
}

function isRefusal(error: Error): boolean {
  return error instanceof ApiError && error.isRefusal;
}
