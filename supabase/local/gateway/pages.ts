import { html } from 'hono/html';
import type { Fields } from '../../functions/_shared/eghl/protocol.ts';
import { page, type Markup } from '../page.ts';

export const GATEWAY_PATH = '/local/gateway';

const sandboxPage = (content: Markup): Markup =>
  page(
    'Sandbox payment gateway',
    html`<p>This stands in for eGHL on this machine. <strong>No real money moves.</strong></p>
      <article>${content}</article>`,
  );

const pathOf = (sale: Fields): string =>
  `${GATEWAY_PATH}/${encodeURIComponent(sale.PaymentID ?? '')}`;

export function choicePage(sale: Fields): Markup {
  return sandboxPage(
    html`<h2>RM${sale.Amount}</h2>
      <small>${sale.PaymentDesc} · ${sale.PaymentID}</small>
      <form method="post" action="${pathOf(sale)}">
        <fieldset>
          <legend>Pay by</legend>
          <label><input type="radio" name="method" value="CC" checked /> Card</label>
          <label><input type="radio" name="method" value="DD" /> Online banking</label>
        </fieldset>
        <button name="outcome" value="approve">Approve</button>
        <button name="outcome" value="decline">Decline</button>
        <button name="outcome" value="cancel">Cancel</button>
        <button name="outcome" value="pending">Leave pending</button>
      </form>
      <p>
        <small
          >Online banking that is left pending waits for a company's second approver. To settle it,
          open <a href="${GATEWAY_PATH}">the pending payments</a>.</small
        >
      </p>`,
  );
}

/** What a company's second approver would see in their bank's portal. */
export const approverPage = (sale: Fields): Markup =>
  sandboxPage(
    html`<h2>RM${sale.Amount}</h2>
      <small>${sale.PaymentDesc} · ${sale.PaymentID}</small>
      <p>
        ${sale.CustName} started this payment by online banking. It waits for you, the second
        approver.
      </p>
      <form method="post" action="${pathOf(sale)}">
        <input type="hidden" name="method" value="DD" />
        <button name="outcome" value="approve">Approve</button>
        <button name="outcome" value="decline">Decline</button>
      </form>`,
  );

export const pendingPage = (sales: Fields[]): Markup =>
  sandboxPage(
    html`<h2>Pending payments</h2>
      ${sales.length === 0 && html`<p>None was left pending.</p>`}
      ${sales.map(
        (sale) =>
          html`<p>
            <a href="${pathOf(sale)}">${sale.PaymentID}</a> · RM${sale.Amount} · ${sale.PaymentDesc}
          </p>`,
      )}`,
  );

export const problemPage = (problem: string): Markup =>
  sandboxPage(
    html`<h2>The request was refused</h2>
      <p>${problem}</p>`,
  );

/** Sends the browser back by a form POST, as the real gateway does. */
export function returnPage(url: string, reply: Record<string, string>): Markup {
  const inputs = Object.entries(reply).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  return sandboxPage(
    html`<form method="post" action="${url}">${inputs}<button>Return to the shop</button></form>
      <script>
        document.forms[0].submit();
      </script>`,
  );
}
