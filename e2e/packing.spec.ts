import { ok, unique } from '../supabase/tests/support/harness.ts';
import { button, fact, field, heading, link, logIn } from './support/actions.ts';
import { confirmDialog, staffPage } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';
import { accessibilityViolations } from './support/inspect.ts';
import {
  card,
  finishOrder,
  markShort,
  weigh,
  weighAndFinish,
  weightField,
} from './support/packing.ts';

const STAFF = 'admin@bekal.example';
const PHONE = { width: 360, height: 740 };
const CHICKEN = 'Ayam Kampung';
const BEEF = 'Daging Batang';
const PUFF = 'Karipap Pusing';

/** A chicken of 1.8 kg at RM9.40/kg, loose beef at RM62.50/kg and a packet at RM5. */
async function newGoods(backend) {
  async function product(description, storage, sen, nominal_grams = null, is_loose = false) {
    const item = await backend.newProduct(sen, { description, storage });
    await backend.sql(
      'update product_sizes set nominal_grams = $2, is_loose = $3 where product_code = $1',
      [item.code, nominal_grams, is_loose],
    );
    return item;
  }
  return {
    chicken: await product(CHICKEN, 'chilled', 940, 1800),
    beef: await product(BEEF, 'chilled', 6250, 1000, true),
    puff: await product(PUFF, 'frozen', 500),
  };
}

async function newOrder(backend, business_name, items, more = {}) {
  const customer = await backend.newCustomer({ business_name });
  const cart_id = await customer.addToCart(...items);
  const shipping_address_id = customer.addressId;
  return ok(customer.api.rpc('place_order', { cart_id, shipping_address_id, ...more }));
}

/** The last day on offer, cleared of any order that another test left on it. */
async function emptyDay(backend) {
  const { api } = await backend.logIn(STAFF);
  const day = (await ok(api.rpc('delivery_days'))).at(-1).delivery_date;
  for (const { order_number } of (await ok(api.rpc('get_worksheet', { day }))).orders)
    await ok(api.rpc('cancel_order', { order_number, reason: 'Test' }));
  return day;
}

async function expectUsable(page) {
  const size = page.viewportSize();
  // Tall, or axe would count whatever has scrolled under a sticky bar as too small to tap.
  await page.setViewportSize({ ...size, height: 2400 });
  await page.evaluate(() => scrollTo(0, 0));
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  await page.setViewportSize(size);
}

test('a short line and a substitute, on a phone', async ({ page, backend }) => {
  const { puff } = await newGoods(backend);
  const roti = await backend.newProduct(300, { description: 'Roti Jala', storage: 'dry' });
  const other = await backend.newProduct(650, { description: 'Karipap Sardin' });
  const order = await newOrder(
    backend,
    'Kafe Kurang',
    [
      { ...roti, quantity: 4 },
      { ...puff, quantity: 5 },
    ],
    { note: 'Back door, please', allows_substitutes: true },
  );
  await page.setViewportSize(PHONE);
  await logIn(page, STAFF, `/admin/packing/${order}`);
  await expect(page.getByRole('note')).toContainText(['Back door', 'Substitutes are welcome']);
  await expect(page.locator('main h2')).toHaveText(['Frozen', 'Dry']);

  await markShort(page, 'Roti Jala', 3);
  await expect(button(page, 'Packed 3 PKT')).toBeFocused();
  await markShort(page, PUFF, 3);
  await button(card(page, PUFF), 'Substitute').click();
  await page.getByRole('searchbox').last().fill(other.code);
  await page.getByRole('button', { name: /^Karipap Sardin/ }).click();
  await expect(page.getByText('The buyer pays RM10.00')).toBeVisible();
  await page.getByLabel('Charge its own price').check();
  await expect(page.getByText('The buyer pays RM13.00')).toBeVisible();
  await page.getByLabel('Charge its own price').uncheck();
  await field(page, 'Batch').fill('KS-7');
  await button(page, 'Use substitute').click();
  await expectUsable(page);

  await button(page, 'Finish').click();
  await expect(page.getByRole('dialog')).toContainText('Only 3 PKT (ordered 4 PKT)');
  await expect(page.getByRole('dialog')).toContainText(`2 PKT in place of ${PUFF}`);
  await confirmDialog(page, 'Finish packing');
  await expect(page.getByText(/Its invoice is IVP.*shortfall has been credited/)).toBeVisible();
  await link(page, 'Print delivery note').click();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole('row')).toContainText([
    /Roti Jala.*4 PKT3 PKT/,
    /Karipap Pusing.*5 PKT3 PKT/,
    /Karipap SardinIn place of Karipap Pusing · Batch KS-7.*2 PKT/,
  ]);
});

test('pieces add up, a far weight is asked about, and work outlasts a lost signal and a reload @long', async ({
  page,
  backend,
}) => {
  const { chicken, beef } = await newGoods(backend);
  const items = [
    { ...chicken, quantity: 3 },
    { ...beef, grams: 2500 },
  ];
  const order = await newOrder(backend, 'Kafe Timbang', items, { allows_substitutes: false });
  await page.setViewportSize(PHONE);
  await logIn(page, STAFF, `/admin/packing/${order}`);
  await expect(page.getByText('No substitutes')).toBeVisible();
  await expect(button(page, 'Substitute')).toHaveCount(0);

  await weigh(page, CHICKEN, '1.75', '1.9');
  await expect(card(page, CHICKEN)).toContainText('2 of 3 weighed');
  await weigh(page, CHICKEN, '-1');
  await expect(card(page, CHICKEN)).toContainText('Type a weight above zero');
  await weigh(page, CHICKEN, '81');
  await expect(card(page, CHICKEN)).toContainText('84.65 kg is more than 25% over');
  await expectUsable(page);
  await button(page, 'Confirm 84.65 kg').click();
  await expect(card(page, CHICKEN)).toContainText('cannot be the weight of Ayam Kampung');
  await button(page, 'Remove 81 kg').click();
  await weigh(page, CHICKEN, '1.81');
  await expect(weightField(page, BEEF)).toBeFocused();

  await page.route('**/rpc/save_worksheet', (route) => route.abort());
  await weigh(page, BEEF, '3.2');
  await expect(card(page, BEEF)).toContainText('Not saved');
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await expect(card(page, CHICKEN)).toContainText('= 5.46 kg');
  await expect(page.getByText('1 of 2 done')).toBeVisible();
  await button(page, 'Confirm 3.2 kg').click();
  await expect(card(page, BEEF)).toContainText('Not saved');
  await expectUsable(page);
  await page.unrouteAll();
  await expect(card(page, BEEF)).not.toContainText('Not saved');

  await finishOrder(page);
  expect(
    await backend.sql(
      'select grams, line_total_sen::integer from invoice_lines where order_number = $1 and grams > 0 order by line_number',
      [order],
    ),
  ).toEqual([
    { grams: 5460, line_total_sen: 5132 },
    { grams: 3200, line_total_sen: 20_000 },
  ]);
});

test('a packer who runs out, or slips, is caught before the invoice @long', async ({
  page,
  backend,
}) => {
  const { chicken, beef } = await newGoods(backend);
  const items = [
    { ...chicken, quantity: 5 },
    { ...beef, grams: 2000 },
  ];
  const order = await newOrder(backend, 'Kafe Habis', items, { allows_substitutes: true });
  await page.setViewportSize(PHONE);
  await logIn(page, STAFF, `/admin/packing/${order}`);
  const label = await page.getByText(/^SO-\d+$/).innerText();

  await weigh(page, CHICKEN, '1850');
  await expect(card(page, CHICKEN)).toContainText('1850 grams is 1.85');
  await weigh(page, CHICKEN, '1.85', '1.8', '1.7', '1.9');
  await button(card(page, CHICKEN), 'Short').click();
  await button(page, 'None').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await button(card(page, CHICKEN), 'Short').click();
  await expect(button(page, 'Confirm 7.25 kg for all 5')).toBeVisible();
  await button(page, 'Only 4 went').click();
  await expect(card(page, CHICKEN)).toContainText('Short: 4 of 5 PKT going');

  await button(card(page, CHICKEN), 'Substitute').click();
  await expect(page.getByText('To make up: 1 PKT, about 1.8 kg')).toBeVisible();
  await page.getByRole('searchbox').last().fill(beef.code);
  await page.getByRole('button', { name: new RegExp(`^${BEEF}`) }).click();
  await field(page, 'Weight (kg)').fill('4');
  await field(page, 'Expiry').fill('01012020');
  await button(page, 'Use substitute').click();
  await button(page, 'Confirm 4 kg').click();
  await expect(card(page, CHICKEN)).toContainText('The expiry is before the delivery');

  await weigh(page, BEEF, '1.2');
  await button(page, 'Confirm 1.2 kg').click();
  await expect(card(page, BEEF)).toContainText('Short: 1.2 kg of 2 kg going');
  await finishOrder(page);
  await expect(heading(page, `${label} is packed`)).toBeVisible();
  await link(page, 'Print delivery note').click();
  await expect(fact(page, 'Order')).toHaveText(label);
  await expect(page.getByText('4 PKT, 7.25 kg')).toBeVisible();
  await button(page, 'Back').click();
  await expect(page).toHaveURL(/\/admin\/packing\//);
});

test('a day is keyed product by product from its sheet, with shortages shared @long', async ({
  page,
  backend,
}) => {
  const { chicken, beef, puff } = await newGoods(backend);
  const delivery_date = await emptyDay(backend);
  const order = (name, ...items) => newOrder(backend, name, items, { delivery_date });
  const orders = [
    await order('Kafe Satu', { ...chicken, quantity: 4 }, { ...beef, grams: 3000 }),
    await order('Kafe Dua', { ...chicken, quantity: 2 }, { ...puff, quantity: 2 }),
    await order('Kafe Tiga', { ...beef, grams: 1000 }, { ...puff, quantity: 1 }),
  ];
  await logIn(page, STAFF, `/admin/pick-list?day=${delivery_date}`);
  await expect(page.getByRole('table', { name: /Chilled/ }).getByRole('row')).toContainText([
    '6 PKT, about 10.8 kg',
    '4 kg',
  ]);
  await expectUsable(page);
  await page.goto(`/admin/packing/sheet?day=${delivery_date}`);
  await expect(page.locator('caption')).toContainText([PUFF, CHICKEN, BEEF]);
  await expectUsable(page);
  await link(page, 'Back').click();
  await expect(heading(page, 'Frozen')).toBeVisible();
  await expectUsable(page);

  await page.getByRole('link', { name: PUFF }).click();
  await expect(button(page, 'Packed 2 PKT')).toBeFocused();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(heading(page, CHICKEN)).toBeVisible();
  await button(page, 'Share a shortage').click();
  await page.getByLabel('We only have').fill('3');
  await expect(page.getByLabel('Share of Kafe Satu')).toHaveValue('2');
  await expect(page.getByLabel('Share of Kafe Dua')).toHaveValue('1');
  await page.getByLabel('Share of Kafe Dua').fill('2');
  await expect(page.getByText('That is 1 PKT more than you have.')).toBeVisible();
  await expect(button(page, 'Use these shares')).toBeDisabled();
  await page.getByLabel('Share of Kafe Satu').fill('1');
  await page.setViewportSize(PHONE);
  await expectUsable(page);
  await button(page, 'Use these shares').click();
  await weightField(page, 'Kafe Satu').focus();
  await page.keyboard.type('1.7\n1.8+1.85\n');
  await expect(page.getByText('2 of 2 done')).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press('Enter');

  await expect(heading(page, BEEF)).toBeVisible();
  await button(page, 'Share a shortage').click();
  await page.getByLabel('We only have').fill('2');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Kafe Satu')).toContainText('its share is 1.5 kg');
  await weigh(page, 'Kafe Satu', '1.48');
  await weigh(page, 'Kafe Tiga', '0.52');
  await link(page, 'All products').click();

  await button(page, 'Finish 3 complete orders').click();
  const { api } = await backend.logIn(STAFF);
  await ok(api.rpc('cancel_order', { order_number: orders[2], reason: 'Closed' }));
  await confirmDialog(page, 'Finish packing');
  await expect(page.getByRole('alert')).toContainText([
    /1 order not finishedKafe Tiga, SO-\d+: .* is cancelled/,
    /2 orders finishedKafe Satu, SO-\d+: invoice IVP/,
  ]);
  await expectUsable(page);
  expect(
    await backend.sql(
      'select quantity, grams from packed_lines where order_number in ($1, $2, $3) order by order_number, line_number',
      orders,
    ),
  ).toEqual([
    { quantity: 1, grams: 1700 },
    { quantity: 1, grams: 1480 },
    { quantity: 2, grams: 3650 },
    { quantity: 2, grams: null },
  ]);
});

test('packing all as ordered leaves out what is weighed or short @long', async ({
  page,
  backend,
}) => {
  const { chicken, puff } = await newGoods(backend);
  const delivery_date = await emptyDay(backend);
  const order = (name, item) =>
    newOrder(backend, name, [{ ...item, quantity: 2 }], { delivery_date });
  await order('Kedai Penuh', puff);
  await order('Kedai Kurang', puff);
  await order('Kedai Ayam', chicken);
  await page.setViewportSize(PHONE);
  await logIn(page, STAFF, `/admin/packing?day=${delivery_date}`);
  await page.getByRole('link', { name: 'Kedai Kurang' }).click();
  await markShort(page, PUFF, 1);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Kedai Kurang' })).toContainText('1 of 1 done');
  await expectUsable(page);

  await button(page, 'Pack all as ordered').click();
  await expect(page.getByRole('dialog')).toContainText(/1 order with goods.*1 order with a short/);
  await confirmDialog(page, 'Pack 1 order');
  await expect(page.getByText('1 order packed as ordered.')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Kedai/ })).toContainText(['Kurang', 'Ayam']);

  await page.goto(`/admin/orders?day=${delivery_date}&q=kedai`);
  await page.getByLabel('Select all').check();
  await button(page, 'Packed').click();
  await expect(page.getByText(/^Left out, to be weighed on the packing screen: SO-/)).toBeVisible();
  await expect(page.getByText(/is marked short of Karipap Pusing/)).toBeVisible();
});

test('two packers share an order, and only one finishes it @long', async ({
  page,
  browser,
  backend,
}) => {
  const { chicken, puff } = await newGoods(backend);
  const items = [chicken, puff].map((item) => ({ ...item, quantity: 1 }));
  const order = await newOrder(backend, 'Kafe Berdua', items);
  await logIn(page, (await backend.newStaff()).email, `/admin/packing/${order}`);
  const second = await staffPage(browser, backend, `/admin/packing/${order}`);
  await weigh(page, CHICKEN, '1.8');
  await button(second, 'Packed 1 PKT').click();
  await expect(card(second, CHICKEN)).toContainText(/1.8 kg.*Noted by/);
  await expect(page.getByText('2 of 2 done')).toBeVisible();
  await expectUsable(page);

  // The second packer's request is held until the first has finished.
  let held;
  await second.route('**/rpc/pack_order', (route) => (held = route));
  await button(second, 'Finish').click();
  await confirmDialog(second, 'Finish packing');
  await expect.poll(() => Boolean(held)).toBe(true);
  await finishOrder(page);
  await held.continue();

  await expect(heading(second, /has already been packed/)).toBeVisible();
  expect(await backend.sql('select from invoices where order_number = $1', [order])).toHaveLength(
    1,
  );
  await second.context().close();
});

test('a packer is led from a changed order to the new one @long', async ({ page, backend }) => {
  const { puff } = await newGoods(backend);
  const order_number = await newOrder(backend, 'Kafe Ubah', [{ ...puff, quantity: 2 }]);
  await logIn(page, STAFF, `/admin/packing/${order_number}`);
  await expect(card(page, PUFF)).toBeVisible();
  const { api } = await backend.logIn(STAFF);
  await ok(api.rpc('change_order', { order_number, changes: { note: 'Before nine' } }));

  await link(page, 'Open the new order').click({ timeout: 30_000 });

  await expect(page.getByRole('note')).toContainText('Before nine');
});

test('who received a batch @long', async ({ page, backend }) => {
  const { chicken } = await newGoods(backend);
  const batch = unique('L(7)');
  const order = await newOrder(backend, 'Kafe Panggil', [{ ...chicken, quantity: 2 }]);
  await logIn(page, STAFF, `/admin/packing/${order}`);
  await button(page, 'Batch').click();
  await field(page, 'Batch').fill(batch);
  await field(page, 'Expiry').fill('31022031');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Type a date such as')).toBeVisible();
  await field(page, 'Expiry').fill('28022031');
  const saved = page.waitForResponse((reply) => reply.request().postData()?.includes('2031-02-28'));
  await page.keyboard.press('Enter');
  await saved;
  await weighAndFinish(page, order, { [CHICKEN]: '3.725' });

  await link(page, 'All that is to pack').click();
  await link(page, 'Find a batch').click();
  await field(page, 'Search by batch').fill('.*');
  await expect(heading(page, 'No such batch has been packed')).toBeVisible();
  await field(page, 'Search by batch').fill(batch.slice(1).toUpperCase());
  await expect(page.getByRole('row', { name: /Kafe Panggil/ })).toContainText(
    /Ayam Kampung.*2 PKT, 3.725 kg.*28\/02\/2031/,
  );
  await expectUsable(page);
  await page.setViewportSize(PHONE);
  await expectUsable(page);
  await page.getByRole('link', { name: /^IVP/ }).click();
  await expect(page).toHaveURL(`/admin/orders/${order}`);
});
