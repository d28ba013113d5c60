// Rules that have one home. A second copy would drift from the first without failing anything else.
import { expect, test } from 'vitest';
import { sqlFilesIn } from '../../local/tools/schema-source.ts';

const OBJECTS = sqlFilesIn('schemas')
  .flatMap(({ sql }) => sql.split(/^(?=create |alter |grant |--)/m))
  .flatMap((text) => {
    const [, kind, name] = /^create (function|view) ([\w.]+)/.exec(text) ?? [];
    return name ? { name, isView: kind === 'view', text } : [];
  });

const holding = (pattern, objects = OBJECTS) =>
  objects.filter(({ text }) => pattern.test(text)).map(({ name }) => name);

test.each([
  ['a price is multiplied', /price_sen \*|\* \S*price_sen/, ['private.line_total_sen']],
  ['the ledger is written', /insert into public\.ledger_entries/, ['private.post_entries']],
  ['open amounts are summed', /sum\(open_sen\) filter|\bdays_late/, ['private.ageing']],
  ['a price is chosen', /\.is_fixed;|next_from <= p_day/, ['private.winning_price']],
  ['the audit trail is touched', /audit_entries/, ['private.audit', 'public.audit_trail_view']],
])('%s in one place', (_, pattern, homes) => {
  expect(holding(pattern)).toEqual(homes);
});

test('views name their columns', () => {
  const views = OBJECTS.filter(({ isView }) => isView);
  expect(views.length).toBeGreaterThan(20);
  expect(holding(/(select|,|\.)\s*\*/, views)).toEqual([]);
});
