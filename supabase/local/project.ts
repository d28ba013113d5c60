import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Public by design, and fixed so that one build of the app serves any local backend. */
export const PUBLISHABLE_KEY = 'sb_publishable_bekal_local';

/** A problem that the person at the terminal can fix. It is shown as one line, without a stack. */
export class StartupError extends Error {}
