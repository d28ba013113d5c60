import { useMutation, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ADDRESSES_KEY } from '@/features/addresses';
import { useOrderPath } from '@/features/orders';
import { usePayment } from '@/features/payments';
import { keepDraft } from '@/lib/drafts';
import { hasCode, isRefusal } from '@/lib/errors';
import { refreshEverywhere } from '@/lib/other-tabs';
import { BOOKS_KEY, CART_KEY } from '@/lib/query-keys';
import { toast } from '@/lib/toast';
import { ADDRESS_CHOICE_ID } from './components/DeliveryOptions';
import { usePlaceOrder, useQuote, type OrderRequest, type Quote } from './queries';
import type { CheckoutForm } from './use-checkout-form';

export type Method = 'credit' | 'card';

interface Attempt {
  method: Method;
  cartId: string;
  totalSen: number;
}

export interface Checkout {
  quote: UseQueryResult<Quote>;
  addressError?: string;
  /** The way of paying that is being carried out. */
  busyWith?: Method;
  /** The total that the buyer saw first, while they are being asked about a new one. */
  formerTotalSen?: number;
  /** No answer came, so the credit order may or may not stand. */
  isOutcomeUnknown: boolean;
  paymentScreens: ReactNode;
  payBy: (method: Method) => void;
  confirmNewTotal: () => void;
  declineNewTotal: () => void;
  tryAgain: () => void;
}

const NO_ADDRESS = 'Please select a shipping address to proceed.';

/** With `followsCart` the cart is edited on the same page, so the total on screen is the agreed one. */
export function useCheckout(form: CheckoutForm, { followsCart = false } = {}): Checkout {
  const orderPath = useOrderPath();
  const navigate = useNavigate();
  const client = useQueryClient();
  const payment = usePayment();
  const placeOrder = usePlaceOrder();
  const quote = useQuote(form.isDelivery);
  const [wasAddressMissed, setWasAddressMissed] = useState(false);

  // The quote refreshes by itself. The total first shown stays the agreed one until the buyer has
  // been asked, so a change just before the click cannot slip through.
  const [seen, setSeen] = useState<{ isDelivery: boolean; totalSen: number }>();
  const see = (totalSen: number): void => setSeen({ isDelivery: form.isDelivery, totalSen });
  if (quote.data && seen?.isDelivery !== form.isDelivery) see(quote.data.total_sen);

  async function carryOut({ method, cartId, totalSen }: Attempt): Promise<void> {
    const request: OrderRequest = {
      cart_id: cartId,
      shipping_address_id: form.isDelivery ? form.addressId : null,
      expected_total_sen: totalSen,
      po_reference: form.poReference,
      note: form.note,
      // The day on screen, so that missing its cut-off is refused rather than quietly moved.
      delivery_date: form.day?.delivery_date,
    };
    if (method === 'card') {
      // Tells the result page which cart these answers belong to.
      keepDraft('checkout paying', { cartId });
      return payment.pay({ type: 'pay-now', ...request });
    }
    if (!(await payment.confirmDespiteOthers(request))) return;
    const orderNumber = await placeOrder({
      ...request,
      // Only a refusal that was on screen is overruled.
      overrule_reason: (quote.data?.credit_refusal && form.overruleReason) || undefined,
    });
    form.clear();
    await navigate(orderPath(orderNumber), { replace: true, state: { justPlaced: true } });
  }

  const attempt = useMutation({
    mutationFn: carryOut,
    onError(error, { method }) {
      if (hasCode(error, 'total_changed')) return;
      if (isRefusal(error)) toast.warning(error.message);
      else if (method === 'card') toast.failure(error);
    },
    onSettled: () => void refreshEverywhere(client, CART_KEY, BOOKS_KEY, ADDRESSES_KEY),
  });
  const last = attempt.variables;

  function submit(
    method: Method | undefined,
    totalSen: number | undefined,
    cartId = quote.data?.cart_id,
  ): void {
    if (!method || !cartId || totalSen === undefined) return toast.warning('No items in cart');
    if (form.isDelivery && !form.addressId) {
      setWasAddressMissed(true);
      return document.getElementById(ADDRESS_CHOICE_ID)?.focus();
    }
    see(totalSen);
    // Asked of the client, because a render lags behind a quick double click.
    if (client.isMutating() === 0) attempt.mutate({ method, cartId, totalSen });
  }

  return {
    quote,
    addressError: wasAddressMissed && !form.addressId ? NO_ADDRESS : undefined,
    busyWith: attempt.isPending ? last?.method : undefined,
    formerTotalSen: hasCode(attempt.error, 'total_changed') ? last?.totalSen : undefined,
    isOutcomeUnknown: attempt.isError && last?.method === 'credit' && !isRefusal(attempt.error),
    paymentScreens: payment.screens,
    payBy: (method) => submit(method, followsCart ? quote.data?.total_sen : seen?.totalSen),
    confirmNewTotal: () => submit(last?.method, quote.data?.total_sen),
    declineNewTotal() {
      if (quote.data) see(quote.data.total_sen);
      attempt.reset();
    },
    // The same cart, which may since have closed, with the answers now on screen.
    tryAgain: () => submit('credit', last?.totalSen, last?.cartId),
  };
}
