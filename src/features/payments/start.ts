import { dataOf } from '@/lib/errors';
import { callFunction } from '@/lib/functions';
import { supabase } from '@/lib/supabase';

export type Payable = { cart_id: string } | { orders: number[] };

export type PaymentRequest = { expected_total_sen: number } & (
  | { type: 'pay-now'; cart_id: string; expected_carried_sen?: number }
  | { type: 'credit'; orders: number[]; amount_sen?: number }
);

export interface GatewayForm {
  action: string;
  fields: Record<string, string>;
  warning: string | null;
}

export async function warningFor(what: Payable): Promise<string | null> {
  const args = 'orders' in what ? { orders: what.orders } : { cart_id: what.cart_id };
  return dataOf(await supabase.rpc('payment_warning', args));
}

export function startPayment(request: PaymentRequest): Promise<GatewayForm> {
  return callFunction<GatewayForm>('payment', request);
}
