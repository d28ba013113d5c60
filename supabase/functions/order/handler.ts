import { callerClient, dataOf } from '../_shared/database.ts';
import type { Environment } from '../_shared/environment.ts';
import { jsonEndpoint, readJson, type Handler } from '../_shared/http.ts';
import { creditOrderRequestSchema } from '../_shared/order-request.ts';

/** Orders the caller's cart on credit. */
export function orderHandler(env: Environment): Handler {
  return jsonEndpoint(async (request) => {
    const caller = callerClient(env, request);
    const order = await readJson(request, creditOrderRequestSchema);
    return { order_number: dataOf(await caller.rpc('place_order', order)) };
  });
}
