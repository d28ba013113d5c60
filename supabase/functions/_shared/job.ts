import { serviceClient, type Client } from './database.ts';
import { isSameSecret } from './digest.ts';
import type { Environment } from './environment.ts';
import { HttpError, jsonEndpoint, type Handler } from './http.ts';

/** A job stops taking more work after this long, and leaves the rest to its next run. */
const TIME_BUDGET_MS = 20_000;

export interface JobRun {
  database: Client;
  hasTime: () => boolean;
}

/** An endpoint for a schedule to call with `Authorization: Bearer JOBS_SECRET`. */
export function jobEndpoint(env: Environment, work: (run: JobRun) => Promise<object>): Handler {
  return jsonEndpoint(async (request) => {
    if (!env.JOBS_SECRET) throw new HttpError(403, 'jobs_disabled', 'JOBS_SECRET is not set.');
    if (
      !(await isSameSecret(request.headers.get('authorization') ?? '', `Bearer ${env.JOBS_SECRET}`))
    ) {
      throw new HttpError(401, 'unauthenticated', 'This needs the jobs secret.');
    }
    const deadline = Date.now() + TIME_BUDGET_MS;
    return work({ database: serviceClient(env), hasTime: () => Date.now() < deadline });
  });
}
