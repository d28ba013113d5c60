import { plainAmount } from '../money.ts';
import { CURRENCY, hashOf, isSigned, readFields, type Fields, type Gateway } from './protocol.ts';

export interface StoredPayment {
  payment_id: string;
  amount_sen: number;
  status: string;
}

export interface Result {
  status: 'paid' | 'pending' | 'declined' | 'cancelled' | 'not-found' | 'unknown';
  /** The details worth keeping. */
  transaction: Record<string, string>;
  /** Why a query gave no result. */
  query_error?: string;
}

// Shorter than the job's lease.
const QUERY_TIMEOUT_MS = 10_000;

// Named one by one, so that a card token is never stored.
const KEPT = [
  'TxnID',
  'TxnStatus',
  'TxnMessage',
  'TransactionType',
  'PymtMethod',
  'RespTime',
  'CardHolder',
  'CardNoMask',
  'CardType',
  'CardExp',
  'CurrencyCode',
  'Amount',
  'IssuingBank',
  'BankRefNo',
  'AuthCode',
];

const STATUSES = new Map<string | undefined, Result['status']>([
  ['0', 'paid'],
  ['1', 'declined'],
  ['2', 'pending'],
  // Reversed, refunded, only authorised, captured, and being reversed.
  ['9', 'declined'],
  ['10', 'declined'],
  ['15', 'pending'],
  ['16', 'paid'],
  ['31', 'pending'],
]);

/** Characters can slide between neighbouring fields under one hash, so a signature is not enough. */
export function isAbout(payment: StoredPayment, gateway: Gateway, reply: Fields): boolean {
  return (
    // A buyer can have a whole reply signed inside Param6, and pass off what precedes it as TxnID.
    !/\.\d\d[A-Z]{3}/.test(reply.TxnID ?? '') &&
    reply.ServiceID === gateway.serviceId &&
    reply.PaymentID === payment.payment_id &&
    reply.OrderNumber === payment.payment_id &&
    reply.Amount?.replaceAll(',', '') === plainAmount(payment.amount_sen) &&
    reply.CurrencyCode === CURRENCY
  );
}

export function resultOf(reply: Fields): Result {
  const transaction = Object.fromEntries(
    KEPT.flatMap((name) =>
      reply[name]
        ? [
            [
              name,
              reply[name]
                .replace(/\p{Cc}/gu, '')
                .slice(0, 200)
                .toWellFormed(),
            ],
          ]
        : [],
    ),
  );
  const status = STATUSES.get(reply.TxnStatus) ?? 'unknown';
  const message = reply.TxnMessage ?? '';
  if (status === 'declined' && /cancel/i.test(message)) return { status: 'cancelled', transaction };
  // Refreshing the gateway's page gives this failure, which says nothing about the payment itself.
  if (status === 'declined' && /duplicate payment/i.test(message))
    return { status: 'unknown', transaction };
  return { status, transaction };
}

async function ask(gateway: Gateway, payment: StoredPayment): Promise<Fields> {
  const query = {
    TransactionType: 'QUERY',
    PymtMethod: 'ANY',
    ServiceID: gateway.serviceId,
    PaymentID: payment.payment_id,
    Amount: plainAmount(payment.amount_sen),
    CurrencyCode: CURRENCY,
  };
  const response = await fetch(gateway.url, {
    method: 'POST',
    body: new URLSearchParams({
      ...query,
      HashValue: await hashOf('query', gateway.password, query),
    }),
    signal: AbortSignal.timeout(QUERY_TIMEOUT_MS),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`It answered with the status ${response.status}.`);
  return readFields(text);
}

async function verifiedResult(gateway: Gateway, payment: StoredPayment): Promise<Result> {
  const reply = await ask(gateway, payment);
  if (reply.TxnExists === '1') {
    return {
      status: 'not-found',
      transaction: {},
      query_error: 'The gateway has no record of it.',
    };
  }
  if (reply.TxnExists !== '0') {
    throw new Error(`Its answer holds no result: ${reply.QueryDesc ?? 'no reason given'}.`);
  }
  if (!(await isSigned(reply.HashValue ? 'reply' : 'reply2', gateway.password, reply))) {
    throw new Error('The hash of its answer is wrong. Check EGHL_PASSWORD.');
  }
  // The sale's hash leaves OrderNumber out. Money taken under an edited one is still money taken.
  if (!isAbout(payment, gateway, { ...reply, OrderNumber: payment.payment_id })) {
    throw new Error('Its answer is about another payment or amount.');
  }
  return resultOf(reply);
}

/** The gateway's own word on a payment. No answer, or one that does not verify, is `unknown`. */
export function queryGateway(gateway: Gateway, payment: StoredPayment): Promise<Result> {
  return verifiedResult(gateway, payment).catch(({ message, cause }: Error) => {
    // Node says only "fetch failed", and keeps a TLS or DNS error as the cause.
    const reason = cause instanceof Error ? `${message} (${cause.message}).` : message;
    const query_error = `Asking the gateway failed: ${reason.replace(/\p{Cc}/gu, ' ')}`;
    console.warn(`${payment.payment_id}: ${query_error}`);
    return { status: 'unknown', transaction: {}, query_error };
  });
}
