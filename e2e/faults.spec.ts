import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { mock } from 'node:test';
import type { Page } from '@playwright/test';
import { SmtpEmailDriver } from '@supabase/lite';
import { PASSWORD, unique, type harnessFor } from '../supabase/tests/support/harness.ts';
import {
  button,
  fact,
  field,
  heading,
  link,
  linkInMail,
  logIn,
  submitLogin,
} from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

type Backend = ReturnType<typeof harnessFor>;

const PLACED = 'Thank you. Your order has been placed.';
const reference = (page: Page) => page.getByLabel('Purchase-order reference');

// The backend runs in this process, so its own calls can be made to fail too.
test.afterEach(() => mock.restoreAll());

async function atCheckout(page: Page, backend: Backend) {
  const customer = await backend.newCustomer();
  await customer.addToCart({ ...(await backend.newProduct(5000)), quantity: 1 });
  await logIn(page, customer.email, '/checkout');
  await reference(page).fill('PO-7');
  await expect(fact(page, 'Total')).toHaveText('RM50.00');
  const orders = () =>
    backend.sql('select po_reference, payment_status from orders_view where customer_id = $1', [
      customer.id,
    ]);
  return { ...customer, orders };
}

const ONE_ORDER = [{ po_reference: 'PO-7', payment_status: 'pending-payment' }];

/** From the next call to this address on, the backend refuses the token that the page holds. */
async function expireTokenAt(page: Page, address: string): Promise<void> {
  let expired: string | undefined;
  await page.route(/\/(rest|functions)\/v1\//, (route) => {
    const headers = route.request().headers();
    if (route.request().url().includes(address)) expired ??= headers.authorization;
    if (headers.authorization === expired) headers.authorization += 'spoilt';
    return route.continue({ headers });
  });
  // Renewed within the second that it was issued, a token could come out the same.
  await page.waitForTimeout(1000);
}

/** A loopback server that takes calls and never answers them. */
async function silentServer() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, close: () => server.close().closeAllConnections() };
}

test('an order whose reply the function loses is not called a failure', async ({
  page,
  backend,
}) => {
  const { orders } = await atCheckout(page, backend);
  const realFetch = fetch;
  mock.method(globalThis, 'fetch', async (url: string, init?: RequestInit) => {
    const reply = await realFetch(url, init);
    return String(url).endsWith('/place_order') ? new Response('', { status: 504 }) : reply;
  });

  await button(page, 'Pay on credit').click();
  await expect(page.getByText('It may or may not have reached us.')).toBeVisible();
  expect(await orders()).toEqual(ONE_ORDER);
  mock.restoreAll();
  await button(page, 'Try again').click();
  await expect(page.getByText(PLACED)).toBeVisible();
  expect(await orders()).toEqual(ONE_ORDER);

  await page.route('**/rpc/withdraw_order', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Cancel order').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Yes, cancel the order' }).click();
  await expect(page.getByText(/may or may not have gone through/)).toBeVisible();
  await expect(page.getByText('cancelled', { exact: true }).first()).toBeVisible();
  expect(await orders()).toMatchObject([{ payment_status: 'cancelled' }]);
});

test('a token that expires as the order is sent is renewed unnoticed @long', async ({
  page,
  backend,
}) => {
  const { orders } = await atCheckout(page, backend);
  await expireTokenAt(page, '/functions/v1/order');
  const refusal = page.waitForResponse((reply) => reply.status() === 401);

  await button(page, 'Pay on credit').click();
  await refusal;
  await expect(page.getByText(PLACED)).toBeVisible();
  await expect(page.getByText('Your session has ended.')).toHaveCount(0);
  expect(await orders()).toEqual(ONE_ORDER);
});

test('a session that ends at checkout orders nothing, and keeps the answers @long', async ({
  page,
  backend,
}) => {
  const { id, email, orders } = await atCheckout(page, backend);
  await expireTokenAt(page, '/functions/v1/order');
  // Ended any sooner, the session could be found out by a read that is still on its way.
  await page.route(
    '**/functions/v1/order',
    async (route) => {
      await backend.sql('delete from auth.sessions where user_id = $1', [id]);
      await route.fallback();
    },
    { times: 1 },
  );

  await button(page, 'Pay on credit').click();
  await expect(page.getByText('Your session has ended. Please log in again.')).toBeVisible();
  expect(await orders()).toEqual([]);
  await submitLogin(page, email);
  await expect(reference(page)).toHaveValue('PO-7');
  await button(page, 'Pay on credit').click();
  await expect(page.getByText(PLACED)).toBeVisible();
  expect(await orders()).toEqual(ONE_ORDER);
});

test('a gateway that times out leaves the payment pending until it answers @long', async ({
  page,
  backend,
}) => {
  const { id, orders } = await atCheckout(page, backend);
  await button(page, 'Pay now').click();
  const gateway = await silentServer();
  const realFetch = fetch;
  mock.method(globalThis, 'fetch', (url: string, init?: RequestInit) =>
    realFetch(
      String(url).endsWith('/local/gateway') ? `http://127.0.0.1:${gateway.port}` : url,
      init,
    ),
  );

  await button(page, 'Approve').click({ noWaitAfter: true });
  await expect(heading(page, 'Payment pending')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('Please do not pay again.')).toBeVisible();
  expect(await orders()).toEqual([]);

  mock.restoreAll();
  gateway.close();
  await backend.sql('update payments set next_query_at = now() where customer_id = $1', [id]);
  await backend.runJob('payment-query');
  await expect(heading(page, 'Payment received')).toBeVisible({ timeout: 60_000 });
  expect(await orders()).toEqual([{ po_reference: 'PO-7', payment_status: 'paid' }]);
  await expect(link(page, 'Cart, 0 items')).toBeVisible();
});

test('with the mail server down an order stands, and staff see its mail wait @long', async ({
  page,
  backend,
}) => {
  const { email, orders } = await atCheckout(page, backend);
  const down = await silentServer();
  down.close();
  const { SMTP_URL } = backend.functionEnv;
  try {
    Object.assign(backend.functionEnv, { SMTP_URL: `smtp://127.0.0.1:${down.port}` });
    await button(page, 'Pay on credit').click();
    await expect(page.getByText(PLACED)).toBeVisible();
    expect(await orders()).toEqual(ONE_ORDER);

    const failed = () =>
      backend.sql('select from mail_outbox where recipient = $1 and last_error is not null', [
        email,
      ]);
    await expect.poll(failed).toHaveLength(1);
    await page.evaluate(() => localStorage.clear());
    await logIn(page, (await backend.newStaff()).email, '/admin/mail');
    await expect(page.getByRole('row', { name: email })).toContainText('ECONNREFUSED');
    expect(await backend.mailTo(email)).toEqual([]);
  } finally {
    Object.assign(backend.functionEnv, { SMTP_URL });
  }
  await page.getByRole('row', { name: email }).getByRole('button', { name: 'Try again' }).click();
  await expect.poll(() => backend.mailTo(email)).toHaveLength(1);
});

test('with the mail server down a sign-up promises no link, and can be repeated @long', async ({
  page,
  backend,
}) => {
  const email = `${unique('new-')}@test.example`;
  mock.method(SmtpEmailDriver.prototype, 'send', () =>
    Promise.reject(new Error('The mail server is down')),
  );
  await page.goto('/signup');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);

  await field(page, 'Confirm password').press('Enter');
  await expect(page.getByText(/something went wrong on our end/)).toBeVisible();
  mock.restoreAll();
  await field(page, 'Confirm password').press('Enter');
  await expect(heading(page, 'Check your inbox')).toBeVisible();
  expect(await linkInMail(backend, email, /confirm/i)).toContain('/verify');
});
