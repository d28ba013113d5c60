import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { button, fact, field, heading, link, logIn } from './support/actions.ts';
import { confirmDialog, staffPage } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';

test('a working day: new price, order, pick list, one carton short, transfer, and a clear statement', async ({
  page,
  browser,
  backend,
}) => {
  const customer = await backend.newCustomer({ business_name: 'Kafe Sehari' });
  const { code } = await backend.newProduct(1000, { description: 'Kuih Sehari' });
  const priceList = `CODE,DESCRIPTION,UOM,PRICETAG,STOCKVALUE\n${code},Kuih Sehari,PKT,P_7Days,11.50\n${code},Kuih Sehari,CTN,P_7Days,120.00\n`;
  const staff = await staffPage(browser, backend, '/admin/import-prices');
  await field(staff, 'Price list file').setInputFiles({
    name: 'prices.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(priceList),
  });
  await button(staff, 'Apply import').click();
  await expect(staff.getByText('The price list has been imported.')).toBeVisible();

  await customer.addToCart({ code, uom: 'CTN', quantity: 3 }, { code, uom: 'PKT', quantity: 2 });
  await logIn(page, customer.email, '/checkout');
  await expect(fact(page, 'Total')).toHaveText('RM383.00');
  await button(page, 'Pay on credit').click();
  await expect(heading(page, /Order #IVP/)).toBeVisible();

  await staff.goto('/admin/orders?q=sehari');
  await staff.getByLabel('Select all').check();
  await link(staff, 'Pick list').click();
  await expect(staff.getByRole('row', { name: /Kuih Sehari .* 3 CTN/ })).toBeVisible();
  await staff.evaluate(() => (window.print = () => (document.title = 'printed')));
  await button(staff, 'Print').click();
  await expect(staff).toHaveTitle('printed');
  await staff.goBack();
  await staff.getByLabel('Select all').check();
  await button(staff, 'Out or ready').click();
  await expect(staff.getByRole('cell', { name: 'Out for delivery' })).toBeVisible();
  await staff.getByRole('link', { name: /#IVP/ }).click();
  await button(staff, 'Mark as completed').click();
  await button(staff, 'Credit short or wrong items').click();
  await staff.getByLabel('Kuih Sehari, CTN').fill('1');
  await field(staff, 'Reason, shown to the customer').fill('One carton short');
  await confirmDialog(staff, 'Issue credit note');
  await expect(fact(staff, 'Still to pay')).toHaveText('RM263.00');

  await link(staff, 'Record a payment').click();
  await expect(staff.getByRole('checkbox')).toBeChecked();
  await button(staff, 'Record a payment').click();
  await expect(field(staff, 'Amount')).toHaveValue('263.00');
  await staff.getByLabel(/^Reference/).fill('IBG 77');
  await confirmDialog(staff, 'Record payment');
  await expect(fact(staff, 'Balance')).toHaveText('RM0.00');
  await staff.context().close();

  await page.reload();
  await expect(page.locator('[aria-current=step]')).toContainText('Completed');
  await page.getByRole('link', { name: /^CNP-/ }).click();
  await expect(page.getByRole('row', { name: /1 CTN RM120.00 RM120.00/ })).toBeVisible();
  await page.goto('/statement-of-accounts');
  await page.getByRole('table').getByRole('link').first().click();
  await expect(fact(page, 'Less total received')).toHaveText('RM263.00');
  await expect(fact(page, 'Less credit notes')).toHaveText('RM120.00');
  await expect(fact(page, 'Closing balance')).toHaveText('RM0.00');
});

test('staff cancel, reverse and refund, and export it all @long', async ({ page, backend }) => {
  const customer = await backend.newCustomer({ business_name: 'Kafe Silap' });
  const order = await customer.orderWorth(5000);
  await logIn(page, 'admin@bekal.example', `/admin/receivables/${customer.id}`);
  for (const amount of ['500', '50']) {
    await button(page, 'Record a payment').click();
    await field(page, 'Amount').fill(amount);
    await confirmDialog(page, 'Record payment');
    await button(page, 'Record it anyway').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await page
    .getByRole('row', { name: /-RM500.00/ })
    .getByRole('button')
    .click();
  await field(page, 'Reason, shown to the customer').fill('Typed wrongly');
  await confirmDialog(page, 'Reverse');
  await expect(fact(page, 'Balance')).toHaveText('RM0.00');

  await page.goto(`/admin/orders/${order}`);
  await button(page, 'Cancel the order').click();
  await field(page, 'Reason, shown to the customer').fill('Ordered twice');
  await confirmDialog(page, 'Cancel the order');
  await expect(page.locator('[aria-current=step]')).toContainText('Cancelled');
  await link(page, 'Dashboard').click();
  await page.getByRole('link', { name: /Customers in credit/ }).click();
  await link(page, 'Kafe Silap').click();
  await button(page, 'Record a refund').click();
  await confirmDialog(page, 'Record refund');
  await expect(fact(page, 'Balance')).toHaveText('RM0.00');

  await page.goto('/admin/accounting-export');
  await expect(page.getByRole('alert').filter({ hasText: 'Kafe Silap' })).toBeVisible();
  await button(page, 'Make a batch').click();
  await confirmDialog(page, 'Make the batch');
  await expect(page.getByText('Everything has been exported.')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'For SQL Account').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files['00-cover-sheet.csv'])).toContain('"Receipts reversed"');
  expect(strFromU8(files['to-read/others.csv'])).toMatch(
    /"reversal".*"500.00"\r\n.*"credit-note".*"50.00"\r\n.*"refund".*"300-W0001".*"50.00"/,
  );
  const [plain] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'For another system').click(),
  ]);
  expect(strFromU8(unzipSync(readFileSync(await plain.path()))['documents.csv'])).toMatch(
    /"receipt-reversal".*"Kafe Silap","500.00"/,
  );
});

test('the pick list from "To pack today" is not that of one delivery day @long', async ({
  page,
  backend,
}) => {
  await logIn(page, (await backend.newStaff()).email, '/admin/orders?status=to-pack');
  await expect(page.getByText(/^(Select all|No orders available)$/)).toBeVisible();
  await link(page, 'Pick list').click();
  await expect(page.getByText(/\d orders? to pack today/)).toBeVisible();
});
