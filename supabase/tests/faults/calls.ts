import { setTimeout as sleep } from 'node:timers/promises';
import { PUBLISHABLE_KEY } from '../../local/project.ts';
import type { Login, ShopProcess } from './shop-process.ts';

export type Form = Record<string, string>;

/** Calls that are repeated until they are answered, as a buyer or the gateway would repeat them. */
export interface Calls {
  json<Reply>(user: Login, path: string, body: object): Promise<Reply>;
  form(url: string, fields: Form): Promise<string>;
  /** How many got no reply, or a 5xx. */
  failures(): number;
}

const PAUSE_MS = 100;
const MAX_TRIES = 600;

export function patientCalls(shop: ShopProcess): Calls {
  let failures = 0;

  async function attempt(url: string, init: RequestInit): Promise<[number, string]> {
    try {
      const reply = await fetch(url, { method: 'POST', ...init });
      return [reply.status, await reply.text()];
    } catch (error) {
      return [0, String(error)];
    }
  }

  async function send(url: string, init: RequestInit): Promise<string> {
    for (let tries = 1; ; tries += 1) {
      await shop.whenUp();
      const [status, text] = await attempt(url, init);
      if (status === 200) return text;
      // A fault must never pass for a refusal: a 401, for one, would log the buyer out.
      const isRefusal = status > 0 && status < 500;
      if (isRefusal || tries === MAX_TRIES) throw new Error(`${url} gave ${status}: ${text}`);
      failures += 1;
      await sleep(PAUSE_MS);
    }
  }

  return {
    async json<Reply>({ token }: Login, path: string, body: object) {
      const headers = {
        apikey: PUBLISHABLE_KEY,
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
      };
      const text = await send(shop.url + path, { headers, body: JSON.stringify(body) });
      return JSON.parse(text) as Reply;
    },
    form: (url, fields) => send(url, { body: new URLSearchParams(fields) }),
    failures: () => failures,
  };
}
