import { isSameSecret, sha256 } from '../digest.ts';
import type { Environment } from '../environment.ts';

export type Fields = Record<string, string | undefined>;

export interface Gateway {
  url: string;
  serviceId: string;
  password: string;
}

export const CURRENCY = 'MYR';

/** Undefined unless all three settings are there. */
export function gatewayFrom(env: Environment): Gateway | undefined {
  const { EGHL_URL: url, EGHL_SERVICE_ID: serviceId, EGHL_PASSWORD: password } = env;
  return url && serviceId && password ? { url, serviceId, password } : undefined;
}

const REPLY = [
  'TxnID',
  'ServiceID',
  'PaymentID',
  'TxnStatus',
  'Amount',
  'CurrencyCode',
  'AuthCode',
];

/** The fields that each hash covers, in order. */
const HASHED = {
  sale: [
    'ServiceID',
    'PaymentID',
    'MerchantReturnURL',
    'MerchantApprovalURL',
    'MerchantUnApprovalURL',
    'MerchantCallBackURL',
    'Amount',
    'CurrencyCode',
    'CustIP',
    'PageTimeout',
    'CardNo',
    'Token',
  ],
  query: ['ServiceID', 'PaymentID', 'Amount', 'CurrencyCode'],
  reply: REPLY,
  reply2: [...REPLY, 'OrderNumber', 'Param6', 'Param7'],
};

export type HashKind = keyof typeof HASHED;

/** Plain SHA-256 of the password and the values, with nothing between them. */
export function hashOf(kind: HashKind, password: string, fields: Fields): Promise<string> {
  return sha256(password + HASHED[kind].map((name) => fields[name] ?? '').join(''));
}

export async function isSigned(kind: HashKind, password: string, fields: Fields): Promise<boolean> {
  const given = (kind === 'reply2' ? fields.HashValue2 : fields.HashValue) ?? '';
  return isSameSecret(given.toLowerCase(), await hashOf(kind, password, fields));
}

export function readFields(formEncoded: string): Fields {
  return Object.fromEntries(new URLSearchParams(formEncoded.trim()));
}
