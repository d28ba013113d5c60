import { ok } from '../supabase/tests/support/harness.ts';
import { button, fact, goTo, heading, link, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test('checkout names a line from another device and a missed cut-off before it orders', async ({
  page,
  backend,
}) => {
  await backend.setClock('2026-03-02 14:59');
  const customer = await backend.newCustomer();
  const seen = await backend.newProduct(1000, { description: 'Popia Dilihat' });
  await customer.addToCart({ ...seen, quantity: 2 });
  await logIn(page, customer.email, '/checkout');
  await expect(fact(page, 'Total')).toHaveText('RM20.00');
  await expect(page.getByText(/^Order within/)).toBeVisible();

  const unseen = await backend.newProduct(1000, { description: 'Pau Tersembunyi' });
  await customer.addToCart({ ...unseen, quantity: 1 });
  await ok(customer.api.rpc('change_cart_item', { ...seen, quantity: 1 }));
  await button(page, 'Pay on credit').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Popia Dilihat (PKT): 1 instead of 2.',
    'Added: 1 × Pau Tersembunyi (PKT).',
  ]);

  await backend.setClock('2026-03-02 15:01');
  await button(page, 'Confirm order').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Wednesday 04\/03\/2026 can no longer .* now Thursday 05\/03\/2026/,
  ]);
  expect(await ok(customer.api.from('orders').select())).toEqual([]);
  await button(page, 'Confirm order').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();
  await expect(fact(page, 'Delivery by')).toHaveText('Thursday 05/03/2026');
});

test('credit pays for one order and part of the next, and a long reference stays on the page @long', async ({
  page,
  backend,
}) => {
  const customer = await backend.newCustomer({ category: 'retail', term: 'P_Cash' });
  const receipt = { customer_id: customer.id, amount_sen: 3570, method: 'cash' };
  const { api } = await backend.newStaff();
  await ok(api.rpc('record_receipt', { ...receipt, reference: 'W'.repeat(100) }));
  const item = { ...(await backend.newProduct(2380)), quantity: 1 };
  await customer.addToCart(item);
  await logIn(page, customer.email, '/checkout');
  await expect(page.getByText(/in credit pays for all of this order/)).toBeVisible();
  await button(page, 'Pay now').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();

  await customer.addToCart(item);
  await goTo(page, '/checkout');
  await expect(fact(page, 'Left to pay')).toHaveText('RM11.90');
  await button(page, 'Pay now').click();
  await expect(heading(page, 'RM11.90')).toBeVisible();
  await button(page, 'Approve').click();
  await link(page, 'View order').click();
  await expect(page.getByText('paid', { exact: true })).toBeVisible();

  await goTo(page, '/statement-of-accounts');
  await expect(heading(page, /Statement/)).toBeVisible();
  await page.getByRole('table').getByRole('link').first().click();
  const right = async (part) => (({ x, width }) => x + width)(await part.boundingBox());
  expect(await right(page.getByRole('table', { name: 'Payments received' }))).toBeLessThan(
    await right(page.getByRole('article')),
  );
});

test.afterEach(({ backend }) => backend.setClock(null));
