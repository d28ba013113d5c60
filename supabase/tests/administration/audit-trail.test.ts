import { expect, test } from 'vitest';
import { searchPattern } from '../../../src/lib/search-pattern.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at } from '../support/scenes.ts';
import { lastEntry } from './office.ts';

async function entryOf(before, after) {
  await backend.sql(
    "select private.audit('out-of-hours', gen_random_uuid(), nullif($1::jsonb, 'null'), nullif($2::jsonb, 'null'))",
    [JSON.stringify(before), JSON.stringify(after)],
  );
  return lastEntry();
}

async function finds(search, { id }) {
  const trail = staff.api.from('audit_trail_view').select('id').eq('id', id);
  return (await ok(trail.filter('search_text', 'imatch', searchPattern(search)))).length === 1;
}

test('a change names its subject first, and shows sen as ringgit', async () => {
  const before = { price_sen: { PKT: 1250, CTN: 9900 }, product: 'A-1' };
  const after = { price_sen: { PKT: 1300, CTN: null }, product: 'A-1' };

  expect((await entryOf(before, after)).lines).toEqual([
    { label: 'Product', value: 'A-1' },
    { label: 'Price CTN', from: 'RM99.00', value: 'none' },
    { label: 'Price PKT', from: 'RM12.50', value: 'RM13.00' },
  ]);
});

test('dates, flags and lists read as words, and internal ids are left out', async () => {
  const row = { id: 7, entry_date: '2027-01-04', is_active: false, orders: [1, 2], note: null };
  const lines = [
    { label: 'Orders', value: '1, 2' },
    { label: 'Active', value: 'no' },
    { label: 'Entry date', value: '04/01/2027' },
  ];

  expect((await entryOf(null, row)).lines).toEqual(lines);
  expect((await entryOf(row, null)).lines).toEqual(lines);
});

test('a search finds all that an entry shows, whole or word by word', async () => {
  await at('2044-02-03 15:05');
  const entry = await entryOf(
    { cut_off_time: '15:00:00', is_on_hold: false },
    {
      cut_off_time: '18:00:00',
      is_on_hold: true,
      day: '2026-12-29',
      reference: '2026-13-45',
      reason: 'RM150.00 for Roti Boom 6" (crème)',
      sent_at: '2026-12-29T20:30:00+00:00',
      rows: [{ amount_sen: -123456 }, { amount_sen: 0 }],
    },
  );
  const { shown_time, shown_actor, shown_action, shown_customer, lines } = entry;
  const shown = [
    ...[shown_time, shown_actor, shown_action, shown_customer],
    ...lines.map(({ label, from, value }) => `${label}: ${from ? `${from} → ` : ''}${value}`),
  ];

  expect(shown).toEqual([
    '03/02/2044, 3:05 pm',
    'The system',
    'Out of hours',
    'Unnamed or deleted',
    'Day: 29/12/2026',
    'Rows 1 amount: -RM1,234.56',
    'Rows 2 amount: RM0.00',
    'Reason: RM150.00 for Roti Boom 6" (crème)',
    'Sent at: 30/12/2026, 4:30 am',
    'Reference: 2026-13-45',
    'On hold: no → yes',
    'Cut off time: 15:00:00 → 18:00:00',
  ]);
  for (const search of [
    ...shown,
    'cut-off',
    'cutoff',
    'RM150.00',
    'rm1234.56',
    '1,234.56',
    'creme',
  ])
    expect(await finds(search, entry), search).toBe(true);
  for (const search of ['RM15.00', '28/12/2026', 'cut-on'])
    expect(await finds(search, entry), search).toBe(false);
});
