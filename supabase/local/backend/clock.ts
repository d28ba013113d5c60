import type { Sql } from './database.ts';

/** Stops the clock that the business rules read at a moment, or with null lets it run again. */
export async function setBusinessClock(sql: Sql, moment: Date | null): Promise<void> {
  const value = moment ? `'${moment.toISOString()}'::timestamptz` : 'now()';
  await sql.script(`
    create or replace function private.business_now() returns timestamptz
    language sql stable set search_path = '' as $$ select ${value} $$`);
}
