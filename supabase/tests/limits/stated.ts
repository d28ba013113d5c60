import { readFileSync } from 'node:fs';

export interface Limit {
  /** A request past it is refused. Without one, a request need only leave nothing oversized stored. */
  most?: number;
}

const page = readFileSync(new URL('../../../docs/reference/limits.md', import.meta.url), 'utf8');

const ROWS = [...page.matchAll(/^\| (`.*`) +\| (.*?) +\|$/gm)].map(
  ([, names = '', limit = '']) => ({
    patterns: [...names.matchAll(/`(.+?)`/g)].map(
      ([, name = '']) => new RegExp(`(^|\\.)${name.replace('.', '\\.').replaceAll('*', '.*')}$`),
    ),
    most: /^([\d,]+) (characters|items)$/.exec(limit)?.[1]?.replace(',', ''),
  }),
);

/** What docs/reference/limits.md says of `function.argument` or `table.column`. */
export function statedLimit(name: string): Limit {
  const row = ROWS.find(({ patterns }) => patterns.some((pattern) => pattern.test(name)));
  if (!row) throw new Error(`Give ${name} a limit, and state it in docs/reference/limits.md.`);
  return { most: row.most === undefined ? undefined : Number(row.most) };
}
