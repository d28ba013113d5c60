import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Installed as a package, rather than run from a checkout. */
export const IS_INSTALLED = basename(dirname(PROJECT_ROOT)) === 'node_modules';

/** Public by design, and fixed so that one build of the app serves any local backend. */
export const PUBLISHABLE_KEY = 'sb_publishable_bekal_local';

/** A problem that the person at the terminal can fix. It is shown as one line, without a stack. */
export class StartupError extends Error {}
