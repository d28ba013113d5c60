import { button, fact, field, goTo, link, logIn, logOut } from './support/actions.ts';
import { confirmDialog } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';

/** As large as a phone's camera takes. */
const cameraPhoto = (page) =>
  page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const context = canvas.getContext('2d');
    context.fillStyle = 'peru';
    context.fillRect(500, 500, 3000, 2000);
    return canvas.toDataURL().split(',')[1];
  });

test('a buyer claims with a photo, and accounts approve part and restock it @long', async ({
  page,
  backend,
}) => {
  const customer = await backend.newCustomer();
  const owner = await backend.newStaff();
  const product = await backend.newProduct(1250, { description: 'Fish Balls 1 kg' });
  const { body } = await customer.order({
    cart_id: await customer.addToCart({ ...product, quantity: 6 }),
  });
  await owner.api.rpc('move_orders', { orders: [body.order_number], status: 'completed' });
  const orderPath = `/orders/${body.order_number}`;

  await page.setViewportSize({ width: 360, height: 740 });
  await logIn(page, customer.email, orderPath);
  await expect(page.getByText('Fish Balls 1 kg')).toBeVisible();
  await expect(page.getByText(/claim/i)).toHaveCount(0);

  await backend.sql('update public.shop_settings set claim_days = 3');
  try {
    await page.reload();
    await link(page, 'Report a problem').click();
    await page.getByRole('checkbox', { name: 'Fish Balls 1 kg' }).check();
    await page.getByLabel('How many').fill('7');
    await page.locator('input[type=file]').setInputFiles([
      {
        name: 'box.png',
        mimeType: 'image/png',
        buffer: Buffer.from(await cameraPhoto(page), 'base64'),
      },
      { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') },
    ]);
    await expect(page.getByText('notes.png is not a JPEG')).toBeVisible();
    await button(page, 'Send the claim').click();
    await expect(page.getByText(/^At most 6/)).toBeVisible();
    await expect(page.getByLabel('How many')).toBeFocused();
    await page.getByLabel('How many').fill('4');
    await button(page, 'Send the claim').click();
    await expect(page.getByLabel('What is wrong')).toBeFocused();
    await page.getByLabel('What is wrong').selectOption('Damaged');
    await button(page, 'Send the claim').click();
    await expect(fact(page, 'Claimed')).toHaveText('RM50.00');
    await expect(page.getByAltText('Photo 1')).toHaveJSProperty('naturalWidth', 1600);
  } finally {
    await backend.sql('update public.shop_settings set claim_days = 0');
  }

  await logOut(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await logIn(page, (await backend.newStaff('accounts')).email, '/admin/dashboard');
  await page.getByRole('link', { name: 'Claims to decide' }).click();
  await page.getByRole('row', { name: 'Fish Balls 1 kg' }).getByRole('link').click();
  await page.getByLabel(/^Approve \(/).fill('3');
  await field(page, 'The goods').selectOption('collect');
  await button(page, 'Approve part').click();
  await expect(page.getByText('Tell the customer why less is approved.')).toBeVisible();
  await page.getByLabel('Reason, shown to the customer').fill('One bag was sound');
  await button(page, 'Approve part').click();
  await confirmDialog(page, 'Issue credit note');
  await expect(fact(page, 'Credited')).toContainText('RM37.50');

  await button(page, 'Mark as collected').click();
  await button(page, 'Put back in stock').click();
  await confirmDialog(page, 'Put back in stock');
  await expect(page.getByText(/approved · Restocked/)).toBeVisible();
  await goTo(page, `/admin${orderPath}`);
  await expect(fact(page, 'Our answer')).toHaveText('One bag was sound');
});
