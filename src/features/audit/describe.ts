// Turns any action's before and after into lines to read, going by the names of their fields.
import type { Json } from '@/lib/database.types';
import { formatDate, formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { inWords } from '@/lib/words';

export interface Line {
  label: string;
  /** Only where the value changed. */
  from?: string;
  value: string;
}

const NOTHING = 'none';
/** The database's own bookkeeping, which says nothing that the entry's row does not. */
const INTERNAL = /^(id|(customer|user|request|address|actor)_id|(created|recorded)_(at|by))$/;

function labelOf(path: string[]): string {
  const [field = '', ...within] = path;
  const words = field.replace(/^is_|_sen$/g, '').replaceAll('_', ' ');
  return [inWords(words), ...within.map((name) => name.replace(/_sen$/, ''))].join(' ');
}

function textOf(value: string | number | boolean, path: string[]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number')
    return path.some((name) => name.endsWith('_sen')) ? formatMoney(value) : String(value);
  if (Number.isNaN(Date.parse(value))) return value;
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return formatDate(value);
  return /^\d{4}-\d\d-\d\dT/.test(value) ? formatDateTime(value) : value;
}

function flatten(value: Json | undefined, path: string[] = []): [label: string, text: string][] {
  if (value == null || value === '') return [[labelOf(path), NOTHING]];
  if (typeof value !== 'object') return [[labelOf(path), textOf(value, path)]];
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([name, inner]) =>
      INTERNAL.test(name) ? [] : flatten(inner, [...path, name]),
    );
  }
  if (value.some((item) => typeof item === 'object')) {
    return value.flatMap((item, index) => flatten(item, [...path, String(index + 1)]));
  }
  return flatten(
    value
      .flatMap((item) => flatten(item, path))
      .map(([, text]) => text)
      .join(', '),
    path,
  );
}

/** What stayed the same comes first, since it names the thing that was changed. */
export function describeChange(before: Json, after: Json): Line[] {
  const [old, current] = [new Map(flatten(before)), new Map(flatten(after))];
  const lines = [...new Set([...current.keys(), ...old.keys()])].flatMap((label): Line[] => {
    // A field that one side does not mention is a plain fact, unlike one that it gives as empty.
    const value = current.get(label) ?? old.get(label) ?? NOTHING;
    const from = old.get(label) ?? value;
    if (from !== value) return [{ label, from, value }];
    return value === NOTHING ? [] : [{ label, value }];
  });
  return [...lines.filter(({ from }) => !from), ...lines.filter(({ from }) => from)];
}
