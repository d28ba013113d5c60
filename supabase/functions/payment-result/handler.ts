import { dataOf, serviceClient } from '../_shared/database.ts';
import { gatewayFrom, isSigned, readFields, type Fields } from '../_shared/eghl/protocol.ts';
import { isAbout, queryGateway, resultOf, type StoredPayment } from '../_shared/eghl/replies.ts';
import { siteUrl, type Environment } from '../_shared/environment.ts';
import { errorResponse, HttpError, readText, type Handler } from '../_shared/http.ts';

const BROWSER_RETURN = /\/(return|approval-credit|approval-paynow|unapproval)\/?$/;
const ORDERED = /\/ordered\/(\d{1,15})$/;
const PAYMENT_ID = /^[A-Z0-9]{1,20}$/;

/** Returns once the reply's result is stored. */
async function takeReply(env: Environment, reply: Fields): Promise<void> {
  const gateway = gatewayFrom(env);
  if (!gateway || !(await isSigned('reply2', gateway.password, reply))) {
    throw new HttpError(400, 'bad_signature', 'The reply is not signed by the gateway.');
  }
  const database = serviceClient(env);
  const payment_id = reply.PaymentID ?? '';
  const [payment] = dataOf(await database.rpc('find_payment', { payment_id })) as StoredPayment[];
  if (!payment || !isAbout(payment, gateway, reply)) {
    throw new HttpError(400, 'unknown_payment', 'The reply matches no payment.');
  }
  const record = async (result: {
    status: string;
    transaction?: Record<string, string>;
    query_error?: string;
  }): Promise<void> =>
    void dataOf(await database.rpc('record_payment_result', { payment_id, ...result }));

  const told = resultOf(reply);
  if (told.status !== 'paid' || payment.status === 'paid') return record(told);

  const confirmed = await queryGateway(gateway, payment);
  if (confirmed.status === 'paid') {
    return record({
      status: 'paid',
      transaction: { ...told.transaction, ...confirmed.transaction },
    });
  }
  await record({ ...told, status: 'unconfirmed', query_error: confirmed.query_error });
  throw new HttpError(503, 'unconfirmed', 'The gateway has not confirmed this payment yet.');
}

/** Takes the gateway's callback and the buyer's return, each by GET or POST and with no login. */
export function paymentResultHandler(env: Environment): Handler {
  return async (request) => {
    const url = new URL(request.url);
    const orderNumber = ORDERED.exec(url.pathname)?.[1];
    if (orderNumber) return Response.redirect(siteUrl(env, `/orders/${orderNumber}`), 303);
    let reply: Fields = {};
    let response = new Response('OK');
    try {
      reply = readFields((await readText(request)) || url.search);
      await takeReply(env, reply);
    } catch (error) {
      response = errorResponse(error);
    }
    if (!BROWSER_RETURN.test(url.pathname)) return response;

    // Whatever the reply claimed, the page shows what the database holds, and only to its owner.
    const page = PAYMENT_ID.test(reply.PaymentID ?? '')
      ? `/payments/${reply.PaymentID}`
      : '/orders';
    return new Response(null, { status: 303, headers: { location: siteUrl(env, page) } });
  };
}
