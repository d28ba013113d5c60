import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @param {string} file @returns {Packages} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Runs `npm ci` unless node_modules already holds what the lock file names. */
export function installIfNeeded() {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  const isComplete = Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
  if (isComplete) return;

  // Progress goes to stderr, since stdout may be another program's input.
  console.error('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
