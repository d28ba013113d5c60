import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backend } from '../../support/backend.ts';
import { ok } from '../../support/harness.ts';
import { deno, FUNCTION_NAMES, serveUnderDeno } from './deno.ts';

const { functionEnv } = backend;

async function customerWithCart() {
  const customer = await backend.newCustomer();
  const cart_id = await customer.addToCart({ ...(await backend.newProduct(1250)), quantity: 3 });
  return { ...customer, checkout: { cart_id, shipping_address_id: null } };
}

test('every function passes deno check', { timeout: 120_000 }, async () => {
  expect(FUNCTION_NAMES).toContain('order');
  expect(await deno(['check', '--quiet'], FUNCTION_NAMES).ended).toEqual({ code: 0, output: '' });
});

test('config.toml deploys every function with the import map and no gateway check', () => {
  const config = readFileSync(new URL('../../../config.toml', import.meta.url), 'utf8');
  for (const name of FUNCTION_NAMES) {
    expect(config).toContain(
      `[functions.${name}]\nverify_jwt = false\nimport_map = "./functions/deno.json"`,
    );
  }
});

test('under Deno, an order is placed once and its mail is sent', async () => {
  const [order, notify] = await Promise.all(
    ['order', 'notify'].map((name) => serveUnderDeno(name, functionEnv)),
  );
  const { api, token, email, checkout } = await customerWithCart();
  // Mail that other tests have left would be sent first.
  await backend.sql('update public.mail_outbox set next_attempt_at = null');

  expect((await order('not-a-token', checkout)).status).toBe(401);
  const placed = await order(token, checkout);
  expect(placed.status).toBe(200);
  expect(await order(token, checkout)).toEqual(placed);
  expect(await ok(api.from('orders_view').select('order_number, total_sen'))).toEqual([
    { order_number: placed.body.order_number, total_sen: 3750 },
  ]);

  expect(await notify(functionEnv.JOBS_SECRET)).toMatchObject({ status: 200, body: { failed: 0 } });
  expect(await backend.mailTo(email)).toMatchObject([
    {
      text: expect.stringContaining('RM37.50'),
      attachments: [{ filename: expect.stringMatching(/^Invoice/) }],
    },
  ]);
});

test('under Deno, a payment is signed so that the gateway takes it', async () => {
  const payment = await serveUnderDeno('payment', functionEnv);
  const { token, checkout } = await customerWithCart();

  const { action, fields } = (await payment(token, { type: 'pay-now', ...checkout })).body;
  const page = await fetch(action, { method: 'POST', body: new URLSearchParams(fields) });
  expect(await page.text()).toContain('<h2>RM37.50</h2>');
});
