import { button, field, logIn } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';

const csv = (...lines) => ({
  name: 'prices.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\r\n')),
});

test('staff correct a file, map a column, apply it, and re-import the export', async ({
  page,
  backend,
}) => {
  const { code } = await backend.newProduct(1000);
  const file = (tag) =>
    csv(
      'December prices',
      'Item Code;Description;UOM;Price Tag;Our rate',
      `${code};;pkt;${tag};RM 15,50`,
      `${code}N;=Kuih Lapis;CTN;P_Agent;1.234,567`,
    );
  await logIn(page, 'admin@bekal.example', '/admin/import-prices');
  const picker = field(page, 'Price list file');
  const price = page.getByRole('combobox', { name: 'Price', exact: true });

  await picker.setInputFiles(file('P_Gold'));
  await expect(page.getByText('Line 2: No column was found for Price.')).toBeVisible();
  await price.selectOption('5. Our rate');
  await expect(page.getByText('Line 3: There is no price tag "P_Gold".')).toBeVisible();
  await expect(button(page, 'Apply import')).toHaveCount(0);
  await inspect(page);

  await picker.setInputFiles(file('P_7Days'));
  // The column that was chosen for the first file is remembered.
  await expect(page.getByRole('table', { name: 'Large price moves' })).toContainText('+55%');
  await expect(page.getByRole('table', { name: 'Rounded to the sen' })).toContainText('RM1,234.57');
  await inspect(page);
  await button(page, 'Apply import').click();
  await expect(page.getByText('The price list has been imported.')).toBeVisible();
  await expect(page.getByText('1 new product, 1 new price, 1 changed price.')).toBeVisible();
  await inspect(page);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await picker.setInputFiles(await (await download).path());
  await expect(page.getByText('The shop already matches it.')).toBeVisible();
});
