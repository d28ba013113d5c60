import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import {
  expectNoFault,
  NEVER_VALID,
  NOT_AN_OBJECT,
  NOT_JSON,
  sampleFor,
  trialsOf,
  valuesFor,
  wholeBodies,
} from './bad-values.ts';
import { WRITABLE_TABLES } from './catalogue.ts';
import { isRefused, report, send, withValue } from './requests.ts';
import { writableRow } from './writable-row.ts';

test.each(WRITABLE_TABLES)('$name answers no malformed write with a fault', async (table) => {
  const columns = table.fields.map(({ name }) => name);
  const { row, attempt } = await writableRow(table.name, columns);
  const at = (column: string) => (json: string) => withValue(row, [column], json);
  const trials = [
    ...wholeBodies([...NOT_JSON, '{"no_such_column": 1}'], NOT_AN_OBJECT),
    ...trialsOf('a column', { invalid: NEVER_VALID, odd: [] }, at(columns.at(-1) ?? '')),
    ...table.fields.flatMap(({ name, type }) => trialsOf(name, valuesFor(type), at(name))),
  ];

  await expectNoFault(sampleFor(table.name, trials), attempt);
});

test.each([
  'order_number=eq.a',
  'order_number=eq.99999999999999999999',
  'order_number=nonsense.1',
  'invoice_date=eq.2031-02-30',
  'customer_id=in.(a,b)',
  'note=eq.a%00b',
  'note=imatch.(',
  'order=no_such_column',
  'select=no_such_table(*)',
  'limit=99999999999999999999999&offset=99999999999999999999999',
  `or=${'(or'.repeat(3000)}(note.eq.a${')'.repeat(3001)}`,
  `note=eq.${'a'.repeat(20_000)}`,
])('malformed filter %# is refused', async (filter) => {
  const { token, orderWorth } = await backend.newCustomer();
  await orderWorth(100);
  const answer = await send('GET', `/rest/v1/orders?${filter}`, token);

  expect(isRefused(answer), report(filter, answer)).toBe(true);
});
