import { html } from 'hono/html';
import { page, type Markup } from '../page.ts';
import type { Mail } from './mailbox.ts';

const time = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'short',
  timeStyle: 'medium',
  timeZone: 'Asia/Kuala_Lumpur',
});

function withLinks(text: string): (string | Markup)[] {
  return text
    .split(/(https?:\/\/[^\s<>"]+)/)
    .map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part));
}

function message({ subject, to, received_at, text, attachments = [] }: Mail): Markup {
  return html`<article>
    <h2>${subject}</h2>
    <small>To ${to} · ${time.format(new Date(received_at))}</small>
    <pre>${withLinks(text.trim())}</pre>
    ${attachments.map(({ filename, path }) => html`<p><a href="${path}" download="${filename}">${filename}</a></p>`)}
  </article>`;
}

export function mailboxPage(messages: Mail[]): Markup {
  return page(
    'Local mailbox',
    html`<p>Mail from the shop lands here, newest first. None of it leaves this machine.</p>
      ${messages.length ? messages.toReversed().map(message) : html`<article>No mail yet.</article>`}`,
  );
}
