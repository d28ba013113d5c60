import { button, fact, field, heading, link, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

async function customerWithCart(backend, priceSen, fields = {}) {
  const customer = await backend.newCustomer(fields);
  const product = await backend.newProduct(priceSen);
  await customer.addToCart({ ...product, quantity: 2 });
  const orders = () =>
    backend.sql('select total_sen from orders where customer_id = $1', [customer.id]);
  return { ...customer, product, orders };
}

test('the demo restaurant searches, adds two sizes, orders on credit and opens the invoice', async ({
  page,
}) => {
  await logIn(page, 'horeca@bekal.example', '/market');
  await page.getByRole('searchbox', { name: 'Search products' }).fill('AYAM karpiap');
  await expect(page.getByText('We found 1 item for you.')).toBeVisible();
  await link(page, 'Karipap Ayam Kentang').click();

  await field(page, 'Quantity').fill('3');
  await button(page, 'Add to cart').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await page.getByRole('radio', { name: /CTN/ }).check();
  await expect(field(page, 'Quantity')).toHaveValue('1');
  await button(page, 'Add to cart').click();
  await link(page, 'Go to Cart').click();
  await expect(fact(page, 'Estimated total')).toHaveText('RM187.50');

  await link(page, 'Go to Checkout').click();
  await button(page, 'Pay on credit').click();
  await expect(page.getByText('Please select a shipping address to proceed.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /Pending review/ })).toBeDisabled();
  await page.getByRole('radio', { name: /^Bangsar/ }).check();
  await page.getByLabel('Purchase-order reference').fill('PO <b>77</b>');
  await page.reload();
  await button(page, 'Pay on credit').click();

  await expect(heading(page, /Order #IVP-\d{5}/)).toBeVisible();
  await expect(page.getByText('unpaid', { exact: true })).toBeVisible();
  await expect(link(page, 'Cart, 0 items')).toBeVisible();
  await link(page, 'View/Print Invoice').click();
  await expect(fact(page, 'PO reference')).toHaveText('PO <b>77</b>');
  await expect(page.getByRole('row', { name: /3 PKT RM13.00 RM39.00/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /1 CTN RM148.50 RM148.50/ })).toBeVisible();
  await expect(fact(page, 'Total')).toHaveText('RM187.50');
  await expect(page.getByText('Account no. 0000 1234 5678')).toBeVisible();
});

test('filters, sorts and pages live in the URL @long', async ({ page }) => {
  await logIn(page, 'weekly@bekal.example', '/market');
  const cards = page.getByRole('region', { name: 'Products' }).getByRole('listitem');
  await expect(cards).toHaveCount(48);
  await button(page, 'Page 2').click();
  await expect(page).toHaveURL(/page=2/);
  await page.getByRole('checkbox', { name: 'Soups' }).click();
  await page.getByRole('radio', { name: 'Price, high to low' }).click();
  await expect(page).toHaveURL(/market\?category=FG_FROZEN_SOUPS&sort=price-high-low$/);
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Soups' })).toBeChecked();
  await expect(cards.first()).toBeVisible();
  const prices = (await cards.allInnerTexts()).map((text) => Number(/RM([\d.]+)/.exec(text)[1]));
  expect(prices.length).toBeGreaterThan(2);
  expect(prices).toEqual(prices.toSorted((a, b) => b - a));

  const saved = await cards.first().getByRole('link').innerText();
  await Promise.all([page.waitForResponse(/favourites/), button(page, `Save ${saved}`).click()]);
  await page.getByRole('switch', { name: 'Favourites only' }).click({ force: true });
  await expect(cards).toHaveText([new RegExp(saved)]);
  await page.getByRole('searchbox', { name: 'Search products' }).fill('zzzzzz');
  await expect(heading(page, "Sorry, we couldn't find any items.")).toBeVisible();
});

test('the cart answers before the server does, and two tabs agree @long', async ({
  page,
  context,
  backend,
}) => {
  const customer = await customerWithCart(backend, 1000);
  await logIn(page, customer.email, '/cart');
  const other = await context.newPage();
  await other.goto('/cart');
  const quantity = (tab) => tab.getByRole('textbox', { name: /^Quantity of/ });
  await expect(quantity(other)).toHaveValue('2');

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/rpc/change_cart_item', (route) => held.then(() => route.continue()));
  await page.getByRole('button', { name: /^Increase/ }).click({ clickCount: 3 });
  await expect(quantity(page)).toHaveValue('5');
  await other.getByRole('button', { name: /^Increase/ }).click();
  release();

  for (const tab of [page, other]) {
    await expect(fact(tab, 'Estimated total')).toHaveText('RM60.00');
    await expect(quantity(tab)).toHaveValue('6');
  }
  await other.getByRole('button', { name: /^Remove/ }).click();
  await expect(heading(page, "Empty cart? Let's fill it up!")).toBeVisible();
  await button(other, 'Undo').click();
  await expect(quantity(page)).toHaveValue('6');
});

test('a changed total orders nothing until it is confirmed', async ({ page, backend }) => {
  const customer = await customerWithCart(backend, 1000);
  await logIn(page, customer.email, '/checkout');
  await expect(fact(page, 'Total')).toHaveText('RM20.00');
  await backend.sql('update product_prices set price_sen = 1250 where product_code = $1', [
    customer.product.code,
  ]);

  await button(page, 'Pay on credit').click();
  await expect(page.getByRole('dialog')).toContainText('was RM20.00 and is now RM25.00');
  expect(await customer.orders()).toEqual([]);
  await button(page, 'Confirm new total').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();
  expect(await customer.orders()).toEqual([{ total_sen: 2500 }]);
});

test('a reply lost after the order was made does not order twice @long', async ({
  page,
  backend,
}) => {
  const customer = await customerWithCart(backend, 1000);
  await logIn(page, customer.email, '/checkout');
  await page.route('**/functions/v1/order', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Pay on credit').click();
  await button(page, 'Try again').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();
  expect(await customer.orders()).toEqual([{ total_sen: 2000 }]);
});

test('trying again after a lost request orders what is on screen now @long', async ({
  page,
  backend,
}) => {
  const customer = await customerWithCart(backend, 1000);
  await logIn(page, customer.email, '/checkout');
  await page.route('**/functions/v1/order', (route) => route.abort(), { times: 1 });
  await button(page, 'Pay on credit').click();
  await page.getByRole('radio', { name: /^Pick up/ }).check();
  await button(page, 'Try again').click();
  await expect(fact(page, 'Pick up at')).toBeVisible();
});

test('checkout says why credit is refused @long', async ({ page, backend }) => {
  const customer = await customerWithCart(backend, 1000, {
    approved_credit_overdue_limit_sen: 1999,
  });
  await logIn(page, customer.email, '/checkout');
  await expect(
    page.getByText(/causes the credit limit of this account to be exceeded/),
  ).toBeVisible();
  await expect(fact(page, 'Remaining credit')).toHaveText('RM19.99');
  await expect(button(page, 'Pay on credit')).toBeDisabled();
});

test('a retail customer on cash terms can only pick up, and not on credit @long', async ({
  page,
  backend,
}) => {
  const customer = await customerWithCart(backend, 1000, { category: 'retail', term: 'P_Cash' });
  await logIn(page, customer.email, '/checkout');
  await expect(page.getByText('This account is on cash terms, so it pays by card.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Pick up/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^Delivery/ })).toHaveCount(0);
  await expect(button(page, 'Pay on credit')).toHaveCount(0);
});

test("another customer's invoice is not available", async ({ page, backend }) => {
  const orderNumber = await (await backend.newCustomer()).orderWorth(500);
  await logIn(page, 'weekly@bekal.example', `/print-invoice/${orderNumber}`);
  await expect(heading(page, 'Not available at the moment')).toBeVisible();
});
