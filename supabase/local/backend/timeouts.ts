import type { Connection } from '@supabase/lite';

type Session = Parameters<Parameters<Connection['withContext']>[1]>[0];
type Statement = Parameters<Session['executeQuery']>[0];

// A function's own setting does nothing to the statement that calls it, so PostgREST sets it first.
const SET_TIMEOUT = `
  select set_config('statement_timeout', coalesce(
    (select split_part(setting, '=', 2) from pg_proc, unnest(proconfig) as setting
      where proname = $1 and pronamespace = 'public'::regnamespace and setting like 'statement_timeout=%' limit 1),
    case current_user when 'anon' then '3s' else '8s' end), true)`;

/** Cancels a call to the Data API when hosted Supabase would. PGlite has no timer to do it with. */
export function applyHostedTimeouts(connection: Connection): void {
  const withContext = connection.withContext.bind(connection);
  connection.withContext = (caller, work, options) => {
    if (!caller || caller.storage) return withContext(caller, work, options);
    const functionName = options?.rpc?.path.split('/').at(-1) ?? '';
    const statement = { sql: SET_TIMEOUT, parameters: [functionName], query: { kind: 'RawNode' } };
    return withContext(
      caller,
      async (session) => {
        await session.executeQuery(statement as unknown as Statement);
        return work(session);
      },
      options,
    );
  };
}
