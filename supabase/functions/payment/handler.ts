import { z } from 'zod';
import { callerClient, dataOf } from '../_shared/database.ts';
import { gatewayFrom } from '../_shared/eghl/protocol.ts';
import { required, type Environment } from '../_shared/environment.ts';
import { HttpError, jsonEndpoint, readJson, type Handler } from '../_shared/http.ts';
import { orderRequestSchema } from '../_shared/order-request.ts';
import { saleForm, type StartedPayment } from './sale-form.ts';

const NOT_ORDERS = 'orders must be a list of order numbers.';

const requestSchema = z.discriminatedUnion(
  'type',
  [
    orderRequestSchema.extend({
      type: z.literal('pay-now'),
      expected_carried_sen: z.int('expected_carried_sen must be a whole number of sen.').optional(),
    }),
    orderRequestSchema.pick({ expected_total_sen: true }).extend({
      type: z.literal('credit'),
      orders: z.array(z.int(NOT_ORDERS), NOT_ORDERS).default([]),
      amount_sen: z.int('amount_sen must be a whole number of sen.').optional(),
    }),
  ],
  'type must be "pay-now" or "credit".',
);

/** Starts a payment, and answers with the signed form that the browser posts to the gateway. */
export function paymentHandler(env: Environment): Handler {
  return jsonEndpoint(async (request) => {
    const caller = callerClient(env, request);
    const { type, ...what } = await readJson(request, requestSchema);
    const gateway = gatewayFrom(env);
    if (!gateway) {
      throw new HttpError(
        503,
        'card_unavailable',
        'Card payment is unavailable at the moment. Please contact us to pay another way.',
      );
    }
    // A self-hosted project's SUPABASE_URL is internal, so it sets FUNCTIONS_URL.
    const resultUrl = `${env.FUNCTIONS_URL ?? `${required(env, 'SUPABASE_URL')}/functions/v1`}/payment-result`;

    const reply = await ('orders' in what
      ? caller.rpc('start_invoice_payment', what)
      : caller.rpc('start_cart_payment', what));
    const payment = dataOf(reply) as StartedPayment & { order_number: number | null };
    const { order_number } = payment;
    // The customer's credit has paid it all. The form leads to the order instead of the gateway.
    if (order_number) {
      const action = `${resultUrl}/ordered/${order_number}`;
      return { action, fields: {}, warning: null, order_number };
    }
    const forwardedFor = request.headers.get('x-forwarded-for');
    return {
      action: gateway.url,
      fields: await saleForm({ gateway, payment, type, resultUrl, forwardedFor }),
      warning: payment.warning,
    };
  });
}
