import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { button, field, logIn, paste } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { ok, unique } from '../supabase/tests/support/harness.ts';

async function pdfOf(...rows) {
  const pdf = new PdfDocument().fontSize(9);
  rows.forEach((row, down) =>
    row.forEach((text, across) => pdf.text(text, 40 + across * 110, 60 + down * 20)),
  );
  pdf.end();
  return { name: 'order.pdf', mimeType: 'application/pdf', buffer: await buffer(pdf) };
}

test('a line is reworded in place, and that and a choice outlast a reload @long', async ({
  page,
  backend,
}) => {
  await logIn(page, (await backend.newCustomer()).email, '/quick-order');
  await field(page, 'Your list').fill(
    'Salam boss, esok nak 烧卖两箱, udang 6 kg dan zzqx 3 pkt. PO 4471\nada lemang 2 pkt?',
  );
  await button(page, 'Check the list').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /Matched/,
    /Choose one/,
    /Not found/,
    /question/,
  ]);
  await expect(page.getByRole('note')).toContainText('the PO number 4471');
  await field(page, 'Product for udang 6 kg').selectOption('WT-09 KG');
  await button(page, 'Reword zzqx 3 pkt').click();
  await field(page, 'New words for zzqx 3 pkt').fill('roti canai 3 pkt');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Product for roti canai 3 pkt')).toHaveValue('RC-01 PKT');

  await page.reload();
  await button(page, 'Check the list').click();
  await expect(field(page, 'Product for roti canai 3 pkt')).toHaveValue('RC-01 PKT');
  await expect(field(page, 'Weight in kg for udang 6 kg')).toHaveValue('6');
});

test('a purchase order is read from a PDF, and one with no text says so @long', async ({
  page,
  backend,
}) => {
  await logIn(page, (await backend.newCustomer()).email, '/quick-order');
  const picker = field(page, 'Order file');
  await picker.setInputFiles({
    name: 'order.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('roti'),
  });
  await expect(page.getByText('is not a PDF')).toBeVisible();
  await picker.setInputFiles(await pdfOf());
  await expect(page.getByText('This PDF holds no text')).toBeVisible();
  await picker.setInputFiles(
    await pdfOf(
      ['Kafe Ujian', '12 Jalan Ujian', 'PO No: KU-0027'],
      ['No.', 'Description', 'Qty', 'UOM', 'Amount'],
      ['1', 'Roti Canai', '3.00', 'CTN', '259.80'],
      ['2', 'Beef Topside', '2.50', 'KG', '91.25'],
      ['', '', '', 'Total', '351.05'],
    ),
  );
  await expect(page.getByRole('listitem')).toHaveText([/Roti Canai x 3 CTN.*Matched/, /Matched/]);
  await expect(page.getByRole('note')).toContainText('KU-0027');
});

test('the desk reads a pasted message, and offers what an unclear line may mean @long', async ({
  page,
  backend,
}) => {
  const name = unique('zk');
  await backend.newCustomer({ business_name: `Kafe ${name}` });
  await logIn(page, 'sales@bekal.example', '/admin/desk');
  await paste(field(page, 'Item, line 1'), 'Boss, lusa 烧卖两箱, udang 6 kg. PO 4471');
  await expect(page.getByText('read once the customer is picked')).toBeVisible();
  await field(page, 'Customer').fill(name);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Item, line 1')).toHaveValue('Chicken Siew Mai · CTN');
  await expect(page.locator('[data-field=po]')).toHaveValue('4471');
  await field(page, 'Item, line 2').focus();
  await page.keyboard.press('Enter');
  await expect(field(page, 'Item, line 2')).toHaveValue('Tiger Prawns · KG');
  await expect(field(page, 'Quantity, line 2')).toHaveValue('6');
});

test('staff give unread words a product, and take the name off again @long', async ({
  page,
  backend,
}) => {
  const [{ api }, { code }] = [await backend.newCustomer(), await backend.newProduct(100)];
  await ok(api.rpc('note_unread_words', { words: ['barang istimewa'] }));
  await logIn(page, 'admin@bekal.example', '/admin/unread-words');
  await button(page, 'Choose a product for barang istimewa').click();
  await field(page, 'Find the product').fill(code);
  await page.getByRole('button', { name: code }).click();
  await expect(button(page, 'Choose a product for barang istimewa')).toBeHidden();

  await page.goto(`/admin/manage-products/${code}`);
  await button(page, 'Remove barang istimewa').click();
  await expect(button(page, 'Remove barang istimewa')).toBeHidden();
});
