import { ok } from '../supabase/tests/support/harness.ts';
import { button, field, link, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';

test("an edit meets a colleague's, and typing is not left behind unasked @long", async ({
  page,
  backend,
}) => {
  const { code } = await backend.newProduct(1000);
  const { api } = await backend.newStaff();
  await logIn(page, 'admin@bekal.example', `/admin/manage-products?q=${code}`);
  await page.getByRole('row', { name: code }).getByRole('link').click();
  await button(page, 'Edit details').click();
  await field(page, 'Description').fill('Popia Sayur');

  const changes = { description: 'Popia Pusing', remark1: 'Keep frozen' };
  await ok(api.rpc('change_product', { code, changes }));
  await button(page, 'Save details').click();
  await expect(
    page.getByText('Description is now Popia Pusing. Yours is Popia Sayur.'),
  ).toBeVisible();
  await inspect(page);
  await button(page, 'Keep mine').click();

  await link(page.getByRole('main'), 'Manage Products').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save details').click();
  await expect(button(page, 'Edit details')).toBeVisible();
  expect(await ok(api.from('products').select().eq('code', code))).toMatchObject([
    { description: 'Popia Sayur', remark1: 'Keep frozen' },
  ]);

  await button(page, 'Add size').click();
  await field(page, 'Size').fill('CTN');
  await page.evaluate(() => history.back());
  await button(page, 'Keep editing').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await button(page, 'Discard and leave').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await field(page, 'PKT for P_Agent').fill('11');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('an import whose preview is outdated shows a new one @long', async ({ page, backend }) => {
  const { code, uom } = await backend.newProduct(1000);
  const { api } = await backend.newStaff();
  await logIn(page, 'admin@bekal.example', '/admin/import-prices');
  await field(page, 'Price list file').setInputFiles({
    name: 'prices.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`Item Code,UOM,Price Tag,Price\n${code},${uom},P_Agent,15.00`),
  });
  const moves = page.getByRole('table', { name: 'Large price moves' });
  await expect(moves).toContainText('+50%');

  const prices = [{ uom, price_tag: 'P_Agent', price_sen: 1200 }];
  await ok(api.rpc('set_product_prices', { code, prices }));
  await button(page, 'Apply import').click();
  await expect(page.getByText('The shop changed after the last preview.')).toBeVisible();
  await expect(moves).toContainText('+25%');
  await button(page, 'Apply import').click();
  await expect(page.getByText('The price list has been imported.')).toBeVisible();
});
