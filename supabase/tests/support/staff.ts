import { onTestFinished } from 'vitest';
import { backend } from './backend.ts';

/** Leaves the shop with no staff until the test ends. */
export async function withoutStaff() {
  const others = await backend.sql('select id, roles, agent from public.profiles where is_admin');
  onTestFinished(async () => {
    await backend.sql(
      `update public.profiles p set roles = was.roles, agent = was.agent
       from jsonb_populate_recordset(null::public.profiles, $1::jsonb) was where p.id = was.id`,
      [JSON.stringify(others)],
    );
  });
  await backend.sql('update public.profiles set is_admin = false where is_admin');
}
