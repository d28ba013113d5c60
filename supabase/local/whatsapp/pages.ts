import { html } from 'hono/html';
import { page, type Markup } from '../page.ts';
import type { ChatMessage } from './chats.ts';
import { UNREACHABLE_ENDING } from './graph-api.ts';

export const PHONE_PATH = '/local/whatsapp';

export interface Owner {
  phone: string;
  name: string;
}

const FIELD =
  'display: block; box-sizing: border-box; width: 100%; font: inherit; padding: .5rem; margin: .25rem 0 .75rem';

export const chatPath = (phone: string): string =>
  `${PHONE_PATH}?phone=${encodeURIComponent(phone)}`;

export function phonesPage(owners: Owner[], problem?: string): Markup {
  return page(
    'Sandbox phone',
    html`<p>
        Write to the shop as a customer would on WhatsApp. Nothing leaves this computer. Staff see
        it in the <a href="/admin/inbox">inbox</a>.
      </p>
      <article>
        <h2>Whose phone?</h2>
        ${owners.map(
          ({ phone, name }) =>
            html`<p><a href="${chatPath(phone)}">${name}</a> <small>${phone}</small></p>`,
        )}
        <form action="${PHONE_PATH}">
          ${problem && html`<p role="alert"><b>${problem}</b></p>`}
          <label for="phone">Any other number</label>
          <input id="phone" name="phone" type="tel" value="+60129990000" style="${FIELD}" />
          <button>Use this number</button>
        </form>
        <p><small>Notices to a number that ends in ${UNREACHABLE_ENDING} fail.</small></p>
      </article>`,
  );
}

function bubble({ is_from_shop, text, problem }: ChatMessage): Markup {
  const side = is_from_shop ? 'margin-right: 15%' : 'margin-left: 15%; background: #dff5d8';
  return html`<article style="${side}; padding: .5rem .9rem; margin-block: .5rem">
    <small>${is_from_shop ? 'The shop' : 'You'}</small>
    <pre style="margin: 0">${text}</pre>
    ${problem && html`<small><b>${problem}</b></small>`}
  </article>`;
}

export function chatPage(owner: Owner, messages: ChatMessage[], sendsNotices: boolean): Markup {
  return page(
    'Sandbox phone',
    html`<p>
        <b>${owner.name}</b> ${owner.phone} · <a href="${PHONE_PATH}">Another phone</a> ·
        <a href="${chatPath(owner.phone)}">Check for messages</a>
      </p>
      ${messages.length ? messages.map(bubble) : html`<p>No messages yet.</p>`}
      <form method="post" action="${chatPath(owner.phone)}" enctype="multipart/form-data">
        <label for="text">Message</label>
        <textarea
          id="text"
          name="text"
          rows="3"
          maxlength="4096"
          autofocus
          style="${FIELD}"
        ></textarea>
        <label for="file">Photo, voice note or file (optional)</label>
        <input id="file" name="file" type="file" style="${FIELD}; padding-left: 0" />
        <button>Send</button>
        <button name="twice" value="yes">Send, and have WhatsApp post it twice</button>
      </form>
      <p>
        <small>
          ${
            sendsNotices
              ? 'Notices come once this number has agreed, in the customer’s profile.'
              : 'The shop’s notices are off. An owner turns them on under Settings → Messages.'
          }
          STOP ends them, and START brings them back.
        </small>
      </p>`,
  );
}
