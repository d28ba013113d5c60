// Turns the text on a purchase order's pages into lines that read like a message. Prices, line numbers
// and addresses are left behind, since their figures would pass for quantities.

/** A piece of text and where it is, in points from the top left. */
export interface Scrap {
  text: string;
  left: number;
  right: number;
  top: number;
  height: number;
}

const HEADINGS = {
  quantity: /^(order(ed)? )?(qty|quantity|kuantiti|数量)\b|^数量/i,
  unit: /^(uom|u\/m|units?|size|saiz|单位)\.?$/i,
  code: /^((item|product|stock|supplier|vendor) )?(code|sku)\b|^kod\b|^(编号|货号)/i,
  name: /descri|particular|keterangan|perihal|butiran|^(items?|products?|goods|barang(an)?)( name)?$|品名|名称|商品/i,
};
type Column = Scrap & { holds?: string };

const FOOT = /^((sub|grand) ?-?)?total\b|^jumlah\b|^(合计|总计)/i;
const PO_LABEL =
  /\b(p\.?o\.?|purchase order|order) ?(no\b|number|#|:)|\bno\.? (po|pesanan)\b|(订|采购)单号/i;
const DAY_LABEL =
  /deliver(y date|y on| by| on)|(date )?required( by| date)|date required|tarikh (peng)?hantar|[送交]货日期/i;

function rowsOf(page: Scrap[]): Scrap[][] {
  const rows: Scrap[][] = [];
  for (const scrap of page.toSorted((a, b) => a.top - b.top)) {
    const row = rows.at(-1);
    if (row && scrap.top - row[0]!.top < scrap.height / 2) row.push(scrap);
    else rows.push([scrap]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Scraps that are no more than a space apart are one cell. */
function cellsOf(row: Scrap[]): Scrap[] {
  const cells: Scrap[] = [];
  for (const scrap of row) {
    const last = cells.at(-1);
    const gap = last ? (scrap.left - last.right) / scrap.height : Infinity;
    if (last && gap < 0.45)
      Object.assign(last, {
        text: last.text + (gap > 0.1 ? ' ' : '') + scrap.text,
        right: scrap.right,
      });
    else cells.push({ ...scrap });
  }
  return cells;
}

function columnsIn(cells: Scrap[]): Column[] | undefined {
  const columns = cells.map((cell) => ({
    ...cell,
    holds: Object.entries(HEADINGS).find(([, heading]) => heading.test(cell.text))?.[0],
  }));
  // Beside a description, "Item" numbers the lines.
  for (const column of columns.filter(({ holds }) => holds === 'name').slice(0, -1))
    column.holds = undefined;
  const held = columns.map(({ holds }) => holds);
  return held.includes('quantity') && (held.includes('name') || held.includes('code'))
    ? columns
    : undefined;
}

function valuesIn(cells: Scrap[], columns: Column[]): Record<string, string | undefined> {
  const values: Record<string, string> = {};
  for (const cell of cells) {
    const overlap = ({ left, right }: Column): number =>
      Math.min(right, cell.right) - Math.max(left, cell.left);
    const { holds = 'other' } = columns.reduce((best, column) =>
      overlap(column) > overlap(best) ? column : best,
    );
    values[holds] = `${values[holds] ?? ''} ${cell.text}`.trim();
  }
  return values;
}

/** What follows a label, in its own cell or the next. */
function labelled(rows: Scrap[][], label: RegExp): string | undefined {
  for (const cells of rows) {
    const at = cells.findIndex(({ text }) => label.test(text));
    if (at < 0) continue;
    const [own = '', ...others] = cells.slice(at).map(({ text }) => text);
    const found = label.exec(own)!;
    const value = [own.slice(found.index + found[0].length), ...others]
      .map((text) => text.replace(/^[\s.:：#]+/, ''))
      .find(Boolean);
    if (value) return value;
  }
  return undefined;
}

/** With no table that it knows, it gives every line as it stands. */
export function orderText(pages: Scrap[][]): string {
  const rows = pages.flatMap(rowsOf).map(cellsOf);
  const items: { words: string; amount: string }[] = [];
  let columns: Column[] | undefined;
  let above: Scrap | undefined;
  for (const cells of rows) {
    const first = cells[0]!;
    const headings = columnsIn(cells);
    const isFoot = cells.some(({ text }) => FOOT.test(text));
    columns = headings ?? (isFoot ? undefined : columns);
    const { code, name, quantity, unit, other } =
      columns && !headings ? valuesIn(cells, columns) : ({} as Record<string, undefined>);
    const words = [code, name].filter(Boolean).join(' ');
    const drop = first.top - (above?.top ?? -Infinity);
    const isWrapped = words && !quantity && !other && drop > 0 && drop < first.height * 1.7;
    if (isWrapped) items.at(-1)!.words += ` ${words}`;
    else if (words && quantity) {
      const count = quantity.replace(/(?<=\d)\.0+\b/, '');
      items.push({ words, amount: [count, unit].filter(Boolean).join(' ') });
    }
    // A row with no quantity is shown too, lest it be lost.
    else if (code && name) items.push({ words, amount: '' });
    above = words && (quantity ?? isWrapped) ? first : undefined;
  }
  if (items.length === 0)
    return rows.map((cells) => cells.map(({ text }) => text).join(' ')).join('\n');

  const [number, day] = [labelled(rows, PO_LABEL), labelled(rows, DAY_LABEL)];
  return [
    number && `PO number: ${number}`,
    day && `Delivery on ${day}`,
    ...items.map(({ words, amount }) => (amount ? `${words} x ${amount}` : words)),
  ]
    .filter(Boolean)
    .join('\n');
}
