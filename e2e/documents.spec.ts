import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { button, goTo, heading, logIn } from './support/actions.ts';
import { confirmDialog } from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';

const pagesOf = async (bytes) => (await extractText(new Uint8Array(bytes))).text;

async function downloadPdf(page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  const file = await downloading;
  return [file.suggestedFilename(), ...(await pagesOf(readFileSync(await file.path())))].join('\n');
}

test("the office prints a day's invoices, downloads one, and mails a statement", async ({
  page,
  backend,
}) => {
  const customer = await backend.newCustomer({ business_name: '陳記雞飯' });
  const staff = await backend.newStaff();
  const orders = [await customer.orderWorth(1000), await customer.orderWorth(250)];
  const waiting = await (await backend.newCustomer({ invoice_at: 'packing' })).orderWorth(100);
  const { data } = await customer.api.from('orders_view').select().order('order_number');
  const [{ delivery_date, invoice_number, month, year }] = data;

  await logIn(page, staff.email, `/admin/print-invoices?day=${delivery_date}`);
  await expect(page.getByText(`#${invoice_number}`)).toBeVisible();
  await goTo(page, `/admin/print-invoices?order=${[...orders, waiting].join('&order=')}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Invoices');
  await expect(page.getByText('1 order not invoiced yet')).toBeVisible();
  const printed = await pagesOf(await page.pdf({ preferCSSPageSize: true }));
  expect(printed.map((text) => /Invoice (IVP-\d+)/.exec(text)?.[1])).toEqual(
    data.map((order) => order.invoice_number),
  );
  expect(printed).toEqual([
    expect.stringMatching(/^(?!.*not invoiced).*RM10\.00.*Company stamp/s),
    expect.stringMatching(/RM2\.50.*Company stamp/s),
  ]);

  await goTo(page, `/print-invoice/${waiting}`);
  await expect(heading(page, 'Not invoiced yet')).toBeVisible();
  await goTo(page, `/print-invoice/${orders[0]}`);
  expect(await downloadPdf(page)).toMatch(/^Invoice-IVP-\d+\.pdf.*陳記雞飯.*RM10\.00/s);

  await goTo(page, `/admin/receivables/${customer.id}/${month}-${year}`);
  await expect(heading(page, 'Statement of Accounts')).toBeVisible();
  expect(await downloadPdf(page)).toMatch(/^Statement-\w+-\d+\.pdf.*Closing balance RM12\.50/s);
  await button(page, 'Mail to the customer').click();
  await confirmDialog(page, 'Mail it');
  await expect(page.getByText(`On its way to ${customer.email}.`)).toBeVisible();
});
