import { DEMO_PRODUCTS } from '../supabase/local/demo/catalogue.ts';
import { button, fact, field, heading, link, logIn } from './support/actions.ts';
import { confirmDialog } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';
import { accessibilityViolations } from './support/inspect.ts';

const IN_STOCK = DEMO_PRODUCTS.filter(({ outOfStock }) => !outOfStock);

/** A customer with two outlets, whose one order went to the second. */
async function regular(backend, items) {
  const customer = await backend.newCustomer();
  const shipping_address_id = await backend.newAddress(customer.id, {
    outlet_name: 'Cheras Central Kitchen and Banquet Hall',
  });
  const { body } = await customer.order({
    cart_id: await customer.addToCart(...items),
    shipping_address_id,
  });
  return { ...customer, orderNumber: body.order_number };
}

for (const width of [1280, 360]) {
  test(`a 20-line order is repeated from home in two clicks at ${width} px`, async ({
    page,
    backend,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    const items = IN_STOCK.slice(0, 20).map(({ code, sizes }) => ({
      code,
      uom: sizes[0].uom,
      quantity: 2,
    }));
    const customer = await regular(backend, items);
    await logIn(page, customer.email, '/home');

    await expect(button(page, 'Order again')).toBeInViewport({ ratio: 1 });
    await button(page, 'Order again').click();
    await button(page, 'Pay on credit').click();

    await expect(page.getByText('Your order has been placed.')).toBeVisible();
    await expect(fact(page, 'Deliver to')).toContainText('Cheras');
    const orders = await backend.sql(
      'select count(*) as lines, sum(quantity) as units from orders join order_lines using (order_number) where customer_id = $1 group by order_number',
      [customer.id],
    );
    expect(orders).toEqual(Array(2).fill({ lines: 20, units: 40 }));
  });
}

test('the guide follows the outlet into checkout, for a later day, and the order is then changed @long', async ({
  page,
  backend,
}) => {
  const [first, second] = [
    await backend.newProduct(1000, { description: 'A' }),
    await backend.newProduct(500, { description: 'B' }),
  ];
  const customer = await regular(backend, [
    { ...first, quantity: 4 },
    { ...second, quantity: 1 },
  ]);
  await backend.sql('update product_prices set price_sen = 1100 where product_code = $1', [
    first.code,
  ]);
  await logIn(page, customer.email, '/home');
  await link(page.getByRole('banner'), 'Order guide').click();
  await page.getByRole('button', { name: /^Cheras/ }).click();
  await expect(page.getByRole('listitem').first()).toContainText(/up RM1.00.*Last: 4/);
  await field(page, 'Quantity of A PKT').pressSequentially('3\n2');
  await button(page, 'Add to cart').click();
  await expect(fact(page, 'Estimated total')).toHaveText('RM43.00');

  await link(page, 'Go to Checkout').click();
  await expect(page.getByRole('radio', { name: /^Cheras/ })).toBeChecked();
  await field(page, 'Delivery day').selectOption({ index: 5 });
  await expect(page.getByText(/^Order within \d+ days/)).toBeVisible();
  const day = await field(page, 'Delivery day').locator(':checked').innerText();
  await button(page, 'Pay on credit').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();
  await expect(fact(page, 'Delivery by')).toHaveText(day);
});

test('a pasted list is checked line by line, and a choice is remembered', async ({
  page,
  backend,
}) => {
  await logIn(page, (await backend.newCustomer()).email, '/quick-order');
  await field(page, 'Your list').fill(
    '3 ctn karipap ayam\n2. roti boom - 10 paket\nsamosa 2 kotak\nlobster 4\nroti boom 5 pkt',
  );
  await button(page, 'Check the list').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /Matched/,
    /Matched.*comes to 15/,
    /Choose one/,
    /Not found/,
    /Matched/,
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await field(page, 'Product for samosa 2 kotak').selectOption('SM-02 BOX');
  await button(page, 'Edit the list').click();
  await button(page, 'Check the list').click();
  await expect(field(page, 'Product for samosa 2 kotak')).toHaveValue('SM-02 BOX');
  await button(page, 'Add to cart').click();
  await expect(page.getByRole('dialog')).toContainText('lobster 4');
  await confirmDialog(page, 'Add the rest');
  await expect(field(page, 'Quantity of Roti Boom 6" PKT')).toHaveValue('15');

  await page.goto('/quick-order');
  await expect(field(page, 'Your list')).toHaveValue('lobster 4');
  await field(page, 'Your list').fill('6 kotak samosa');
  await button(page, 'Check the list').click();
  await expect(page.getByText('Matched, as you chose before')).toBeVisible();

  await button(page, 'Edit the list').click();
  await button(page, 'Remembered choices').click();
  await button(page, 'Forget samosa (BOX)').click();
  await expect(page.getByText('Nothing is remembered')).toBeVisible();
  await page.keyboard.press('Escape');
  await field(page, 'Your list').fill('x'.repeat(100_001));
  await expect(page.getByText('at most 100,000 characters')).toBeVisible();
  await button(page, 'Check the list').click();
  await expect(page.getByText('Choose one')).toBeVisible();
});

test("a second outlet's guide asks before it joins the first's cart @long", async ({
  page,
  backend,
}) => {
  const product = await backend.newProduct(1000, { description: 'A' });
  const customer = await regular(backend, [{ ...product, quantity: 4 }]);
  async function addFor(name) {
    await link(page.getByRole('banner'), 'Order guide').click();
    await page.getByRole('button', { name }).click();
    await field(page, 'Quantity of A PKT').fill('1');
    await button(page, 'Add to cart').click();
  }
  await logIn(page, customer.email, '/home');
  for (const total of ['RM10.00', 'RM20.00']) {
    await addFor(/^Cheras/);
    await expect(fact(page, 'Estimated total')).toHaveText(total);
  }
  await addFor(/^Outlet/);
  await expect(page.getByRole('dialog')).toContainText('already has 1 item for Cheras');
  await confirmDialog(page, 'Add to the same order');
  await expect(fact(page, 'Estimated total')).toHaveText('RM30.00');
});

test('Continue Shopping returns to the search, from the product and from the cart @long', async ({
  page,
  backend,
}) => {
  await logIn(page, (await backend.newCustomer()).email, '/market');
  await field(page, 'Search products').fill('springroll');
  await expect(page).toHaveURL(/q=springroll/);
  await page.getByRole('link', { name: 'Spring Roll, Chicken' }).click();
  await button(page, 'Add to cart').click();
  await expect(link(page, 'Continue Shopping')).toHaveAttribute('href', '/market?q=springroll');
  await link(page, 'Go to Cart').click();
  await expect(heading(page, 'Review your items')).toBeVisible();
  await link(page, 'Continue Shopping').click();
  await expect(field(page, 'Search products')).toHaveValue('springroll');
});

test('an order file goes through the same check @long', async ({ page, backend }) => {
  await logIn(page, (await backend.newCustomer()).email, '/quick-order');
  const choose = (text) =>
    field(page, 'Order file').setInputFiles({
      name: 'order.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(text),
    });
  await choose('Code,Size,Quantity\n00120,CTN,many\n');
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await choose('Code;Size;Quantity\r\n00120;carton;3\r\nSR-01;PKT;24\r\n');
  await button(page, 'Check its 2 lines').click();
  await button(page, 'Add to cart').click();
  await expect(field(page, 'Quantity of Karipap Ayam Kentang CTN')).toHaveValue('3');
  await expect(field(page, 'Quantity of Spring Roll, Vegetable PKT')).toHaveValue('24');
});
