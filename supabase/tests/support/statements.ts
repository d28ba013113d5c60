import { ok } from './harness.ts';

/** The statement for a month such as "2031-03". */
export function statementOf(user, yearMonth, more = {}) {
  const [year, month] = yearMonth.split('-').map(Number);
  return ok(user.api.rpc('get_statement', { year, month, ...more }));
}
