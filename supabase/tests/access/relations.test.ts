import { beforeAll, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { setScene, whoCan } from './scene.ts';
import { RELATIONS } from './table.ts';

const DENIED = '42501';
let scene;

beforeAll(async () => {
  scene = await setScene();
});

/** The row's granted columns, lest a refusal of one column hide that others can be written. */
async function writablePart(table, row, privilege) {
  const columns = await backend.sql(
    `select attname, has_column_privilege('authenticated', attrelid, attnum, $2) as is_granted
     from pg_attribute
     where attrelid = $1::text::regclass and attnum > 0 and not attisdropped
       and attidentity <> 'a' and attgenerated = ''`,
    [`public.${table}`, privilege],
  );
  const granted = columns.filter((column) => column.is_granted);
  return Object.fromEntries(
    (granted.length ? granted : columns).map(({ attname }) => [attname, row[attname]]),
  );
}

/** A write that a constraint or trigger stops was let in by the access rules, so it counts. */
function gotThrough({ error, count }) {
  if (!error) return count !== 0;
  expect(error.code, error.message).toMatch(/^(42501|23|PT)/);
  return error.code !== DENIED;
}

async function whoCanWrite(table, where, row) {
  const copy = await writablePart(table, row, 'insert');
  const same = await writablePart(table, row, 'update');
  const who = (write) => whoCan(scene, async (api) => gotThrough(await write(api.from(table))));
  return {
    insert: await who((from) => from.insert(copy)),
    update: await who((from) => from.update(same, { count: 'exact' }).match(where)),
    delete: await who(async (from) => {
      const reply = await from.delete({ count: 'exact' }).match(where);
      if (reply.count) await backend.insert(`public.${table}`, row);
      return reply;
    }),
  };
}

function whoCanRead(name, where) {
  return whoCan(scene, async (api) => {
    const { data, error } = await api.from(name).select().match(where).limit(1);
    if (error) expect(error.code, error.message).toBe(DENIED);
    return data?.length > 0;
  });
}

const entries = Object.entries(RELATIONS);

test.each(entries.filter(([name]) => !name.endsWith('_view')))(
  'table %s',
  async (name, { row, ...allowed }) => {
    const where = row(scene);
    const [found] = await backend.sql(
      `select to_jsonb(t) as fields from public.${name} t where to_jsonb(t) @> $1::jsonb limit 1`,
      [JSON.stringify(where)],
    );
    expect(found, 'The scene needs a row to try').toBeDefined();

    expect({
      read: await whoCanRead(name, where),
      ...(await whoCanWrite(name, where, found.fields)),
    }).toEqual({ read: [], insert: [], update: [], delete: [], ...allowed });
  },
);

// Most views cannot be written at all. schema.test.ts checks that none has a grant to try.
test.each(entries.filter(([name]) => name.endsWith('_view')))(
  'view %s',
  async (name, { row, read }) => {
    expect(await whoCanRead(name, row(scene))).toEqual(read);
  },
);
