import type { Environment } from '../environment.ts';

export interface Graph {
  /** With its version, such as `/v25.0`. */
  url: string;
  phoneNumberId: string;
  headers: { authorization: string };
}

export const NOT_SET_UP =
  'WhatsApp is not set up: WHATSAPP_API_URL, WHATSAPP_PHONE_NUMBER_ID and WHATSAPP_ACCESS_TOKEN are needed.';

/** The address has no default, so that nothing leaves a shop that has not given one. */
export function graphFrom(env: Environment): Graph | undefined {
  const { WHATSAPP_API_URL: url, WHATSAPP_PHONE_NUMBER_ID: id, WHATSAPP_ACCESS_TOKEN: token } = env;
  if (!url || !id || !token) return undefined;
  const headers = { authorization: `Bearer ${token}` };
  return { url: url.replace(/\/+$/, ''), phoneNumberId: id, headers };
}
