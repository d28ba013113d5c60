import fc from 'fast-check';
import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { makePdf } from '../../functions/_shared/pdf/make-pdf.ts';
import { invoiceSheet } from '../../functions/_shared/sheets/invoice-sheet.ts';
import { backend } from '../support/backend.ts';
import { pagesOf } from '../support/pdfs.ts';
import { sampleInvoice } from '../support/sample-invoice.ts';

const draw = async (invoice) => (await makePdf(backend.functionEnv, invoiceSheet(invoice))).content;

async function expectWithinMargins(content) {
  const pdf = await getDocumentProxy(new Uint8Array(content));
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const outside = items.filter(
      ({ str, width, transform: [, , , , x, y] }) =>
        str.trim() && (x < 39 || x + width > 557 || y < 20),
    );
    expect(outside.map(({ str }) => str)).toEqual([]);
  }
}

test('60 lines run over numbered pages, each with the headings, and every name can be read', async () => {
  const invoice = sampleInvoice(60);
  const pages = await pagesOf(await draw(invoice));

  expect(pages).toHaveLength(3);
  pages.forEach((page, index) => {
    expect(page).toContain('No. Item Code Classification Quantity Unit price Amount');
    expect(page).toContain(`Invoice IVP-00007 Page ${index + 1} of 3`);
  });
  for (const { description } of invoice.lines) expect(pages.join()).toContain(description);
  expect(pages[0]).toMatch(/陳記雞飯 Restoran Tan Kee.*兴发茶餐室.*黄堃燊 · \+60 12 345 6789/);
  expect(pages[2]).toMatch(/Total RM2,030\.40.*Received in good order.*Company stamp/);
});

test('a character that no font has becomes a box', async () => {
  const [page] = await pagesOf(await draw(sampleInvoice(1, { note: 'Nguyễn 🍗️ தமி ok\u202e' })));
  expect(page).toContain('Nguyễn □ □□□ ok');
});

test('a note taller than a page, and the longest values, stay within the margins', async () => {
  const [line] = sampleInvoice(1).lines;
  const longest = {
    ...line,
    code: 'W'.repeat(30),
    description: 'W'.repeat(200),
    uom: 'W'.repeat(10),
  };
  const content = await draw(
    sampleInvoice(0, {
      lines: [{ ...longest, grams: 999_000, price_per_kg_sen: 1e9, line_total_sen: 999e9 }],
      po_reference: 'W'.repeat(100),
      note: `${'x\n'.repeat(200)}The end`,
    }),
  );
  await expectWithinMargins(content);
  expect((await pagesOf(content)).join()).toMatch(/999 kg.*The end/);
});

test('any text can be drawn, within the margins', async () => {
  const anyText = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme', size: 'medium' }),
  );
  const property = fc.asyncProperty(anyText, anyText, async (name, description) => {
    const { lines, buyer } = sampleInvoice(1);
    const changes = {
      buyer: { ...buyer, name },
      lines: [{ ...lines[0], description }],
      note: name,
    };
    await expectWithinMargins(await draw(sampleInvoice(1, changes)));
  });
  await fc.assert(property, { seed: 14, numRuns: 15 });
});

test('a sheet too long for a function is refused, with another way to get it', async () => {
  await expect(draw(sampleInvoice(601))).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining('Save as PDF'),
  });
});
