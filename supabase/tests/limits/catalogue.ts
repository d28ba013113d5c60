// What the API takes, read from the database, so that anything new is tested too.
import { backend } from '../support/backend.ts';

export interface Field {
  name: string;
  type: string;
}

export interface Subject {
  name: string;
  fields: Field[];
}

export interface DatabaseFunction extends Subject {
  /** Otherwise only the shop's own edge functions can call it. */
  isForUsers: boolean;
  isReadOnly: boolean;
}

export const FUNCTIONS_IN_DATABASE = await backend.database.query<DatabaseFunction>(`
  select proname::text as name, has_function_privilege('authenticated', oid, 'execute') as "isForUsers",
    provolatile <> 'v' as "isReadOnly",
    (select coalesce(jsonb_agg(jsonb_build_object('name', proargnames[place], 'type', type::regtype) order by place), '[]')
      from unnest(proargtypes::oid[]) with ordinality as argument (type, place)) as fields
  from pg_proc where pronamespace = 'public'::regnamespace order by 1`);

/** Each table that users write directly, with the columns that they may write. */
export const WRITABLE_TABLES = await backend.database.query<Subject>(`
  select relname::text as name,
    jsonb_agg(jsonb_build_object('name', attname, 'type', atttypid::regtype) order by attnum) as fields
  from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
  where relnamespace = 'public'::regnamespace
    and has_column_privilege('authenticated', c.oid, attnum, 'insert, update')
  group by 1 order by 1`);

export const hasSize = ({ type }: Field): boolean =>
  /^(text|character|json|bytea)|\[\]$/.test(type);

/** The tables that hold this text anywhere in a row. */
export async function tablesHolding(text: string): Promise<string[]> {
  const tables = await backend.database.query<{ name: string }>(`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private')`);
  const found = await backend.database.query<{ name: string }>(
    tables
      .map(
        ({ name }) =>
          `select '${name}' as name from ${name} t where strpos(lower(t::text), $1) > 0`,
      )
      .join(' union '),
    [text],
  );
  return found.map(({ name }) => name);
}
