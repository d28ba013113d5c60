import { strToU8 } from 'fflate';

const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SCHEMAS = 'http://schemas.openxmlformats.org';

/** Every part of an XLSX but its sheets, `xl/worksheets/1.xml` on. Style 1 is `00000`, and 2 a date. */
export function packaging(names, strings = '') {
  const each = (write) => names.map((name, index) => write(index + 1, name)).join('');
  const type = (part, kind) =>
    `<Override PartName="/xl/${part}.xml" ContentType="${OFFICE}.${kind}+xml"/>`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${type('workbook', 'sheet.main')}${type('styles', 'styles')}${type('sharedStrings', 'sharedStrings')}</Types>`,
    'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheets>${each((n, name) => `<sheet name="${name}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="${n > 1 ? '/xl/' : ''}worksheets/${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  };
  return Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
}
