import { button, field, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test('old, open and Windows files are read in the browser @long', async ({ page, backend }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await logIn(page, (await backend.newCustomer()).email, '/quick-order');
  const picker = field(page, 'Order file');
  await expect(picker).toBeAttached();
  expect(workers).toEqual([]);

  for (const type of ['xls', 'ods']) {
    await picker.setInputFiles({
      name: 'order.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Code;Qty;Note\r\n00120;2;Caf\xe9 \x96 1\r\nSR-01;;\r\n', 'latin1'),
    });
    await expect(page.getByText('read as Windows-1252. If "é – 1" looks wrong')).toBeVisible();
    await expect(button(page, 'Check its 1 line')).toBeVisible();

    await picker.setInputFiles(`e2e/files/order-hidden-row.${type}`);
    await expect(page.getByText('Line 3: This row is hidden')).toBeVisible();
    await expect(button(page, 'Check its 3 lines')).toBeVisible();
  }
  await button(page, 'Check its 3 lines').click();
  await button(page, 'Add to cart').click();
  await expect(field(page, 'Quantity of Spring Roll, Vegetable PKT')).toHaveValue('24');
});
