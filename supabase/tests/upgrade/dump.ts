import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** SQL that puts every row and counter into a database that has had the same migrations. */
export async function dumpDatabase(database) {
  const tables = await database.query(`
    select format('%I.%I', nspname, relname) as name,
      string_agg(quote_ident(attname), ', ' order by attnum) as columns,
      string_agg(format('quote_nullable(%I)', attname), ', ' order by attnum) as literals
    from pg_class c
    join pg_namespace n on n.oid = relnamespace
    join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
    where relkind = 'r' and (nspname in ('public', 'private', 'bekal_local')
      or nspname || '.' || relname in ('auth.users', 'auth.identities', 'storage.buckets', 'storage.objects'))
    group by 1 order by 1`);
  const statements = ['set local session_replication_role = replica'];
  for (const { name, columns, literals } of tables) {
    const rows = await database.query(`select concat_ws(',', ${literals}) as row from ${name}`);
    const values = rows.map(({ row }) => `(${row})`).join(',\n');
    statements.push(`delete from ${name}`);
    if (values) {
      statements.push(`insert into ${name} (${columns}) overriding system value values\n${values}`);
    }
  }
  const counters = await database.query(`
    select format('select setval(%L, %s)', schemaname || '.' || sequencename, last_value) as text
    from pg_sequences where schemaname in ('public', 'private') and last_value is not null order by 1`);
  return [...statements, ...counters.map(({ text }) => text)].map((text) => `${text};\n`).join('');
}

const digestOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

/** The stored files as they lie in the data folder, in base64 by path, but for the demo's pictures. */
export function dumpFiles(dataDir, picturesDir) {
  const pictures = new Set(
    readdirSync(picturesDir).map((name) => digestOf(join(picturesDir, name))),
  );
  const paths = readdirSync(join(dataDir, 'storage'))
    .map((name) => `storage/${name}`)
    .filter((dir) => !pictures.has(digestOf(join(dataDir, dir, 'content'))))
    .flatMap((dir) => readdirSync(join(dataDir, dir)).map((name) => `${dir}/${name}`));
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(dataDir, path), 'base64')]),
  );
}
