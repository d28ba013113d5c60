import { ok } from '../supabase/tests/support/harness.ts';
import { button, fact, field, goTo, link, logIn, paste } from './support/actions.ts';
import { confirmDialog } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';

const CHICKEN = 'about 1.8 kg, RM9.40/kg';
const newBuyer = (backend, fields = {}) =>
  backend.newCustomer({ price_tag: 'P_30Days', ...fields });
const orderedBy = (backend, { id }) =>
  backend.sql(
    `select code, quantity, grams, allows_substitutes from orders join order_lines using (order_number)
     where customer_id = $1 and code is not null order by order_number, line_number`,
    [id],
  );

async function askAboutSubstitutes(backend, isOn) {
  await backend.sql('update public.shop_settings set asks_about_substitutes = $1 where id', [isOn]);
}
test.afterEach(({ backend }) => askAboutSubstitutes(backend, false));

test('a buyer orders by the piece and by weight, and is remembered to welcome substitutes', async ({
  page,
  backend,
}) => {
  await askAboutSubstitutes(backend, true);
  const buyer = await newBuyer(backend);
  await page.setViewportSize({ width: 360, height: 740 });
  await logIn(page, buyer.email, '/market?category=FG_CHILLED_POULTRY');
  await expect(page.getByText(`${CHICKEN} from about RM16.92`)).toBeVisible();
  await link(page, 'Whole Chicken').click();
  await field(page, 'Quantity').fill('3');
  await button(page, 'Add to cart').click();
  await expect(page.getByRole('dialog')).toContainText(`3 × PCS · ${CHICKEN}, about RM16.92 each`);

  await goTo(page, '/market/WT-04');
  await field(page, 'Weight in kg').fill('2.5555');
  await button(page, 'Add to cart').click();
  await expect(page.getByRole('alert')).toContainText('Please set a weight');
  await field(page, 'Weight in kg').fill('2');
  await button(page, 'Add to cart').click();
  await link(page, 'Go to Cart').click();
  await field(page, 'Weight of Beef Striploin in kg').fill('2,5');
  await page.keyboard.press('Enter');
  await expect(fact(page, 'Estimated total')).toHaveText('RM220.76');

  await link(page, 'Go to Checkout').click();
  await expect(page.getByText('2.5 kg · RM68.00/kg')).toBeVisible();
  await expect(page.getByText('billed by the weight that is packed')).toBeVisible();
  await expect(fact(page, 'Estimated total')).toHaveText('RM220.76');
  await page.getByLabel('Substitutes are welcome').check();
  await button(page, 'Pay on credit').click();
  await expect(page).not.toHaveURL(/checkout/);
  expect(await orderedBy(backend, buyer)).toEqual([
    { code: 'WT-01', quantity: 3, grams: 5400, allows_substitutes: true },
    { code: 'WT-04', quantity: 1, grams: 2500, allows_substitutes: true },
  ]);

  await goTo(page, '/order-guide');
  await button(page, 'Use last quantities').click();
  await expect(field(page, 'Weight of Beef Striploin in kg')).toHaveValue('2.5');
  await button(page, 'Add to cart').click();
  await link(page, 'Go to Checkout').click();
  await expect(page.getByLabel('Substitutes are welcome')).toBeChecked();
});

test('staff paste weights for a customer, and are asked where a line is in the wrong unit @long', async ({
  page,
  backend,
}) => {
  const buyer = await newBuyer(backend);
  await logIn(page, 'admin@bekal.example', `/admin/order-for/${buyer.id}`);
  await field(page, 'Goes to').press('Enter');
  await paste(
    field(page, 'Item, line 1'),
    'striploin 2.5 kg\nwhole chicken 4 ekor\ntopside 3\nsiakap 2kg',
  );
  await expect(field(page, 'Quantity, line 2')).toHaveValue('4');
  await expect(page.getByText('RM170.00')).toBeVisible();
  await expect(field(page, 'Quantity, line 3')).toHaveValue('');
  await field(page, 'Quantity, line 3').fill('0.75');
  await field(page, 'Item, line 4').press('Enter');
  await field(page, 'Quantity, line 4').fill('2kg');
  await button(page, 'Place order').click();
  await expect(page.getByText('Line 4: It is ordered by the PCS, of about 0.7 kg.')).toBeVisible();
  await field(page, 'Quantity, line 4').fill('3');
  await button(page, 'Place order').click();

  await expect
    .poll(() => orderedBy(backend, buyer))
    .toMatchObject([
      { grams: 2500, allows_substitutes: null },
      { quantity: 4 },
      { grams: 750 },
      { quantity: 3, grams: 2100 },
    ]);
});

test('a cash customer is shown the earlier difference that joins a payment @long', async ({
  page,
  backend,
}) => {
  const buyer = await newBuyer(backend, { term: 'P_Cash', category: 'retail' });
  const chicken = { code: 'WT-01', uom: 'PCS', quantity: 1 };
  await buyer.addToCart(chicken);
  await logIn(page, buyer.email, '/checkout');
  await button(page, 'Pay now').click();
  await button(page, 'Approve').click();
  await expect(page.getByText('Payment received')).toBeVisible();
  const { order_number } = await ok(buyer.api.from('orders_view').select().single());
  const { api } = await backend.newStaff();
  await ok(
    api.rpc('pack_order', { order_number, lines: [{ line_number: 1, quantity: 1, grams: 1900 }] }),
  );

  await buyer.addToCart(chicken);
  await page.goto('/checkout');
  await expect(fact(page, 'Owed on earlier orders')).toHaveText('RM0.94');
  await expect(fact(page, 'To pay now')).toHaveText('RM17.86');
});

test('staff make a size weighed and back, and are told what that does to its prices @long', async ({
  page,
  backend,
}) => {
  const { code } = await backend.newProduct(940);
  await logIn(page, 'admin@bekal.example', `/admin/manage-products/${code}`);
  await button(page, 'Edit details').click();
  await page.getByLabel('Storage').selectOption('Chilled');
  await button(page, 'Save details').click();
  await expect(fact(page, 'Storage')).toHaveText('Chilled');

  await button(page, 'Edit size PKT').click();
  await field(page, 'Sold as').selectOption('piece');
  await page.getByLabel('Nominal weight').fill('1.8');
  await button(page, 'Save').click();
  await expect(page.getByText('RM9.40 a PKT becomes RM9.40/kg')).toBeVisible();
  await confirmDialog(page, 'Save the size');
  await expect(page.getByRole('columnheader', { name: /RM per kg/ })).toContainText('About 1.8 kg');

  await button(page, 'Edit size PKT').click();
  await field(page, 'Sold as').selectOption('pack');
  await button(page, 'Save').click();
  await confirmDialog(page, 'Save the size');
  await expect(page.getByRole('columnheader', { name: /PKT \(RM\)/ })).toBeVisible();
});
