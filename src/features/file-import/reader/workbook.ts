import { unzipSync } from 'fflate';
import SSF from 'ssf';
import { FileError } from '../schema/errors.ts';
import { MAX_INFLATED_BYTES } from './limits.ts';
import { walkXml } from './xml.ts';

export interface Workbook {
  /** The visible ones, in order. */
  sheets: { name: string; xml: Uint8Array | undefined }[];
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  countsFrom1904: boolean;
}

const NEEDED_PART = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/i;

/** No part gets more memory than the size it declares, so their sum bounds the whole. */
function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  let inflated = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (NEEDED_PART.test(name)) inflated += originalSize;
      return false;
    },
  });
  if (inflated > MAX_INFLATED_BYTES) {
    throw new FileError('The workbook is too large once unpacked. Save just the one sheet as CSV.');
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => NEEDED_PART.test(name) });
  return new Map(Object.entries(parts).map(([name, part]) => [name.toLowerCase(), part]));
}

/** Excel writes a character that XML forbids as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

function readStrings(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  walkXml(xml, {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      // A pronunciation guide is not part of the text.
      else if (tag === 'rPh') runs.pop();
      else if (tag === 'si') {
        strings.push(unescapeText(runs.join('')));
        runs = [];
      }
    },
  });
  return strings;
}

function readFormats(xml: Uint8Array | undefined): string[] {
  const codes: Record<string, string | undefined> = { ...SSF.get_table() };
  const formats: string[] = [];
  let isInCellStyles = false;
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === 'numFmt') codes[attribute('numFmtId') ?? ''] = attribute('formatCode');
      else if (tag === 'cellXfs') isInCellStyles = true;
      else if (tag === 'xf' && isInCellStyles) {
        formats.push(codes[attribute('numFmtId') ?? '0'] ?? 'General');
      }
    },
  });
  return formats;
}

export function openWorkbook(bytes: Uint8Array): Workbook {
  const parts = unzip(bytes);
  if (!parts.has('xl/workbook.xml')) {
    throw new FileError(
      'This is a zip archive or another kind of document, such as ODS or Numbers. Save it as XLSX or CSV.',
    );
  }
  const targets = new Map<string | undefined, string>();
  walkXml(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_, attribute) {
      const target = attribute('Target')?.toLowerCase();
      if (target) targets.set(attribute('Id'), `xl/${target.replace(/^\/xl\//, '')}`);
    },
  });

  const sheets: Workbook['sheets'] = [];
  let countsFrom1904 = false;
  walkXml(parts.get('xl/workbook.xml'), {
    open(tag, attribute) {
      if (tag === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attribute('date1904') ?? '');
      if (tag !== 'sheet' || /hidden/i.test(attribute('state') ?? '')) return;
      const xml = parts.get(targets.get(attribute('id')) ?? '');
      sheets.push({ name: attribute('name') ?? '', xml });
    },
  });
  return {
    sheets,
    strings: readStrings(parts.get('xl/sharedstrings.xml')),
    formats: readFormats(parts.get('xl/styles.xml')),
    countsFrom1904,
  };
}
