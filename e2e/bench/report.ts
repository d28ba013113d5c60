import { availableParallelism, cpus, totalmem, type } from 'node:os';

export const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**');

/** Padded as Prettier pads it, so that it can be pasted into the docs. */
export function markdownTable(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** A figure that is not the time of a call. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  decimals?: number;
  target?: { atMost: number } | { atLeast: number };
}

export function figuresTable(figures: Figure[]): string {
  const rows = figures.map(({ name, value, unit, decimals = 0, target }) => [
    name,
    `${value.toFixed(decimals)} ${unit}`.trim(),
    ...(target
      ? [
          ('atMost' in target
            ? `≤ ${target.atMost} ${unit}`
            : `≥ ${target.atLeast} ${unit}`
          ).trim(),
          verdict('atMost' in target ? value <= target.atMost : value >= target.atLeast),
        ]
      : []),
  ]);
  return markdownTable(['Work', 'Measured', 'Target', 'Result'], rows);
}

export function describeMachine(software: string[]): string {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const programs = [type(), `Node.js ${process.versions.node}`, ...software].join(', ');
  return `Measured on ${new Date().toISOString().slice(0, 10)}: ${hardware}, ${memory}, ${programs}.`;
}

/** What one part of the benchmark found. */
export interface Findings {
  tables?: string[];
  figures: Figure[];
  software?: string[];
}
