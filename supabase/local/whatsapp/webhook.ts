import { randomBytes } from 'node:crypto';
import { required, type Environment } from '../../functions/_shared/environment.ts';
import { SIGNATURE_HEADER, signatureOf } from '../../functions/_shared/whatsapp/signature.ts';

export const newMessageId = (): string => `wamid.${randomBytes(18).toString('base64url')}`;

export const unixTime = (moment = Date.now()): string => String(Math.floor(moment / 1000));

/** A post as WhatsApp wraps it. */
export function envelope(env: Environment, updates: object): object {
  const metadata = { phone_number_id: env.WHATSAPP_PHONE_NUMBER_ID };
  const value = { messaging_product: 'whatsapp', metadata, ...updates };
  return {
    object: 'whatsapp_business_account',
    entry: [{ id: '1', changes: [{ field: 'messages', value }] }],
  };
}

export async function postSigned(env: Environment, text: string): Promise<Response> {
  const body = new TextEncoder().encode(text);
  const signature = await signatureOf(body, required(env, 'WHATSAPP_APP_SECRET'));
  return fetch(`${required(env, 'SUPABASE_URL')}/functions/v1/whatsapp-webhook`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [SIGNATURE_HEADER]: signature },
    body,
  });
}

/** Returns the webhook's status. */
export async function tellShop(env: Environment, updates: object): Promise<number> {
  const reply = await postSigned(env, JSON.stringify(envelope(env, updates)));
  await reply.text();
  return reply.status;
}
