// A batch as the accountant gets it: the download, unzipped and parsed.
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { zipOf } from '../../../src/features/ledger/accounting/bundle.ts';

export const sen = (text) => Math.round(Number(text) * 100);

export const textsOf = (batch, layout) =>
  Object.fromEntries(
    Object.entries(unzipSync(zipOf(batch, layout))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]),
  );

/** Headings lose their lengths, and `cover` is the rows of the cover sheet's three tables. */
export function downloaded(batch, layout) {
  const { '00-cover-sheet.csv': coverText = '', ...texts } = textsOf(batch, layout);
  const options = {
    header: true,
    delimiter: ',',
    transformHeader: (name) => name.replace(/\(\d+\)$/, ''),
  };
  const [, receivables, steps, balances] = coverText
    .split('\r\n\r\n')
    .map((section) => Papa.parse(section.trim(), { delimiter: ',' }).data.slice(1));
  const files = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, Papa.parse(text.trim(), options).data]),
  );
  return { cover: { receivables, steps, balances }, files };
}
