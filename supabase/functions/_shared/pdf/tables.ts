import { textOf, type Cell, type Column, type Table } from '../sheets/sheet.ts';
import { rule, space, STYLES } from './look.ts';
import { WIDTH, type Band, type Pages } from './pages.ts';
import type { Strip, Typesetter } from './typesetter.ts';

const GUTTER = 11;
const PADDING = 3.5;
/** A longer code wraps, to leave room for the item. A figure does not. */
const WIDEST_PLAIN_COLUMN = 88;
const LEAST_ROOM_TO_WRAP = 70;

const wraps = ({ kind }: Column): boolean => kind === 'title' || kind === 'text';
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Spare room is spread over all the columns. A lack of it falls on those that wrap. */
function columnWidths(type: Typesetter, { columns, rows }: Table): number[] {
  const widthOf = ({ phrases, remarks = [] }: Cell): number =>
    Math.max(
      type.widthOf(textOf(phrases), STYLES.body),
      ...remarks.map((remark) => type.widthOf(textOf(remark), STYLES.small)),
    );
  const wanted = columns.map((column, index) => {
    const widest = rows.reduce(
      (most, cells) => Math.max(most, widthOf(cells[index]!)),
      type.widthOf(column.heading, STYLES.heading),
    );
    if (column.kind === 'figure') return widest;
    return Math.min(widest, wraps(column) ? WIDTH : WIDEST_PLAIN_COLUMN);
  });
  const whole = WIDTH - GUTTER * (columns.length - 1);
  if (sum(wanted) <= whole) return wanted.map((width) => (width * whole) / sum(wanted));

  // However long one column's text is, it must not crowd out another's.
  const shares = wanted.map((width) => Math.min(width, WIDTH / 3));
  const wrapping = sum(shares.filter((_, index) => wraps(columns[index]!)));
  const plain = sum(shares) - wrapping;
  const room = Math.max(whole - plain, LEAST_ROOM_TO_WRAP);
  return shares.map(
    (width, index) => width * (wraps(columns[index]!) ? room / wrapping : (whole - room) / plain),
  );
}

export function placeTable(type: Typesetter, pages: Pages, table: Table): void {
  const { columns, rows, label, isHeaded, note } = table;
  const widths = columnWidths(type, table);

  function across(fill: (index: number, width: number, align: 'left' | 'right') => Strip[]): Band {
    return widths.map((width, index) => ({
      left: sum(widths.slice(0, index)) + GUTTER * index,
      strips: [
        space(PADDING),
        ...fill(index, width, columns[index]!.kind === 'figure' ? 'right' : 'left'),
        space(PADDING),
      ],
    }));
  }

  const caption = [
    ...(isHeaded ? type.paragraph(label, STYLES.section, WIDTH) : []),
    ...(note ? type.paragraph(note, STYLES.label, WIDTH) : []),
  ];
  const headings = across((index, ...fit) =>
    type.paragraph(columns[index]!.heading, STYLES.heading, ...fit),
  );
  const body = rows.map((cells): Band => [
    { left: 0, strips: [rule(type.pdf, WIDTH)] },
    ...across((index, ...fit) => {
      const { phrases, remarks = [] } = cells[index]!;
      return [
        ...type.paragraph(textOf(phrases), STYLES.body, ...fit),
        ...remarks.flatMap((remark) => type.paragraph(textOf(remark), STYLES.small, ...fit)),
      ];
    }),
  ]);

  const opening = [[{ left: 0, strips: caption }], ...(body[0] ? [headings, body[0]] : [])];
  pages.keepTogether(...opening);
  for (const band of opening.slice(0, 2)) pages.place(band);
  pages.repeated = headings;
  for (const band of body) pages.place(band);
  pages.repeated = undefined;
}
