import { dataOf } from '../_shared/database.ts';
import type { Environment } from '../_shared/environment.ts';
import type { Handler } from '../_shared/http.ts';
import { jobEndpoint } from '../_shared/job.ts';

/** Deletes the files of deleted documents and users, and a few abandoned uploads. */
export function removeFilesHandler(env: Environment): Handler {
  return jobEndpoint(env, async ({ database }) => {
    const paths = dataOf(await database.rpc('claim_file_removals'));
    if (paths.length > 0) {
      const { error } = await database.storage.from('user-documents').remove(paths);
      if (error) throw error;
    }
    return { removed: paths.length };
  });
}
