import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate, formatDateTime, formatDay, parseDate, parseMonth } from './dates';

test('the day turns at midnight in Malaysia', () => {
  expect(formatDateTime('2026-12-31T15:59:00Z')).toMatch(/^31\/12\/2026, 11:59\spm$/);
  expect(formatDateTime('2026-12-31T16:00:00Z')).toMatch(/^01\/01\/2027, 12:00\sam$/);
  expect(formatDay('2026-12-25')).toBe('Friday 25/12/2026');
});

test("a bare date never shifts with the machine's zone", () => {
  const days = fc.date({
    min: new Date('1990-01-01'),
    max: new Date('2100-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(days, (date) => {
      const day = date.toISOString().slice(0, 10);
      expect(formatDate(day)).toBe(day.split('-').reverse().join('/'));
      if (day < '2100') expect(parseDate(formatDate(day))).toBe(day);
    }),
    { seed: 1 },
  );
});

test('a month is read by number or name, and nothing else is', () => {
  for (const text of ['3-2027', '03-2027', 'march-2027'])
    expect(parseMonth(text)).toEqual({ month: 3, year: 2027 });
  for (const text of ['13-2027', '0-2027', '2027-03', '', null])
    expect(parseMonth(text)).toBeUndefined();
});

test('a typed date is read day first, and an impossible one is refused', () => {
  for (const text of ['3/4/2027', '03-04-2027', '03042027', '2027-04-03'])
    expect(parseDate(text)).toBe('2027-04-03');
  for (const text of ['30/02/2027', '04/13/2027', '3/4/27', ''])
    expect(parseDate(text)).toBeUndefined();
});
