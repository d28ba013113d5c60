// Tells the numbers that count a list's lines from those that count its goods.
import { UNITS } from './lexicon.ts';

const MARKER = new RegExp(
  `^[^\\p{L}\\p{N}(\\[#.【]*(?:${[
    String.raw`(?:\d\ufe0f?\u20e3)+|🔟|[\u2460-\u24ff\u2776-\u2793\u3220-\u3229]`,
    String.raw`[(\[【]?(?:\d{1,3}|[a-z]|[ivx]{2,4}|[一二三四五六七八九十]{1,3})\.?[)\]】]`,
    String.raw`(?:#|no\.? ?|item |bil\.? ?)\d{1,3}(?:[.):]|(?= +(?!ctn|pkt|kg|box)))`,
    String.raw`\d{1,3}(?:\.(?!\d)|、|/(?!\d))`,
    String.raw`(?:[a-z]|[ivx]{2,4})\.(?= |[a-z]{3})`,
    String.raw`第?[一二三四五六七八九十]{1,3}[、.:,]`,
    String.raw`(?:first(?:ly)?|second(?:ly)?|third(?:ly)?|pertama|kedua|ketiga|\d(?:st|nd|rd|th))\b`,
  ].join('|')})`,
  'u',
);
const INNER_MARKER =
  /(?<=^|[\s,;:。])(?:\(?(\d{1,2})\)|(\d{1,2})(?:\.(?!\d)|、)(?= ?\S))|[\u2460-\u2473]|\d\ufe0f?\u20e3/g;
const LEADING_NUMBER =
  /^([^\p{L}\p{N}.]*)(\d{1,3})( ?[-–—:=>|,]+ ?|\s+)(?=([a-z]+|\p{L})|\d+ ?\p{L})/u;

const blanked = (length: number): string => ';'.padEnd(length);

/** "1) roti 2 ctn 2) pau 3 pkt" on one line. */
function withoutInnerMarkers(line: string): string {
  if (/^\s*a[.)] .* b[.)] /.test(line))
    return line.replace(/(?<=^|\s)[a-z][.)](?= )/g, ({ length }) => blanked(length));
  const markers = [...line.matchAll(INNER_MARKER)];
  const isCounting = markers.every(([, a, b], at) => Number(a ?? b ?? at + 1) === at + 1);
  return markers.length > 1 && isCounting
    ? line.replace(INNER_MARKER, ({ length }) => blanked(length))
    : line;
}

/** Which of some numbers count up: 1 and 2 do, and so do any three in a row. */
export function inRuns(numbers: number[]): boolean[] {
  const follows = (at: number): boolean => numbers[at] === (numbers[at - 1] ?? NaN) + 1;
  const endsRun = (at: number): boolean => follows(at) && (numbers[at] === 2 || follows(at - 1));
  return numbers.map(
    (_, at) => endsRun(at) || endsRun(at + 1) || (follows(at + 1) && endsRun(at + 2)),
  );
}

export interface Unnumbered {
  line: string;
  /** A number that was taken off, though it may have been the quantity. */
  number?: string;
  /** In a list numbered without spaces, "2.3kg topside" is 3 kg. */
  hasRunOn: boolean;
}

/** Folded lines, with their numbering blanked out. */
export function withoutNumbering(lines: string[]): Unnumbered[] {
  const bare = lines.map((line) =>
    withoutInnerMarkers(line).replace(MARKER, ({ length }) => blanked(length)),
  );
  const starts = bare.map((line, at) => {
    const start = line === lines[at] ? LEADING_NUMBER.exec(line) : null;
    const word = start?.[4] ?? '';
    return word === 'x' || (UNITS.get(word) && !start?.[3]?.trim()) ? null : start;
  });
  const runs = inRuns(starts.flatMap((start) => (start ? Number(start[2]) : [])));
  const dotted = lines.map((line) => Number(/^\s*(\d{1,3})\./.exec(line)?.[1]));

  return bare.map((line, at) => {
    const number = dotted[at]!;
    const hasRunOn =
      /^\s*\d+\.\d/.test(line) && (dotted[at - 1] === number - 1 || dotted[at + 1] === number + 1);
    const start = starts[at];
    const isInRun = start && runs.shift();
    // "2 - 3 ctn" is a range.
    const isMarked = start?.[3]?.trim() && start[4];
    if (!start || !(isInRun || isMarked)) return { line, hasRunOn };
    return {
      line: blanked(start[0].length) + line.slice(start[0].length),
      number: start[2],
      hasRunOn,
    };
  });
}
