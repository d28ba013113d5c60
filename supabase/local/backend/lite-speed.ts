// Two habits of lite that cost more than most of the shop's own queries do.
import type { Connection } from '@supabase/lite';

type Session = Parameters<Parameters<Connection['withContext']>[1]>[0];

interface Caller {
  auth?: { role?: string; uid?: string | null; jwt?: object | null };
  storage?: { operation?: string };
}

interface Call {
  method: string;
  path: string;
  requestHeaders?: object;
}

function set(session: Session, settings: Record<string, string>): Promise<unknown> {
  const sql = 'select set_config(key, value, true) from json_each_text($1::text::json)';
  const statement = { sql, parameters: [JSON.stringify(settings)], query: { kind: 'RawNode' } };
  return session.executeQuery(statement as never);
}

/** Lite sends each of a request's eleven settings as a statement of its own. */
export function sendSettingsTogether(connection: Connection): void {
  Object.assign(connection, {
    applyJwtSessionContext: (session: Session, { auth, storage }: Caller) =>
      set(session, {
        role: auth?.role || 'anon',
        'request.jwt.claim.sub': auth?.uid ?? '',
        'request.jwt.claim.role': auth?.role || 'anon',
        'request.jwt.claims': auth?.jwt ? JSON.stringify(auth.jwt) : '',
        'storage.operation': storage?.operation ?? '',
      }),
    applyRpcRequestGucs: (session: Session, { method, path, requestHeaders = {} }: Call) =>
      set(session, {
        'response.status': '',
        'response.headers': '',
        'request.method': method,
        'request.path': path,
        'request.headers': JSON.stringify(requestHeaders),
      }),
  });
}

/**
 * On each request lite looks up every column in the list of views, and searches the view's text for a type that
 * PostgreSQL has already told it. By then it has found the views' relationships, and needs their text for nothing else.
 */
export function trimSchema(connection: Connection): void {
  const introspect = connection.introspect.bind(connection);
  const trimmed = new WeakSet<object>();
  connection.introspect = async (...options) => {
    const schema = await introspect(...options);
    if (trimmed.has(schema)) return schema;
    trimmed.add(schema);
    const isReached = ({ schema }: { schema?: string }): boolean => schema !== 'private';
    schema.columns = schema.columns.filter(isReached);
    schema.views = schema.views.filter(isReached).map((view) => ({ ...view, sql: '' }));
    return schema;
  };
}
