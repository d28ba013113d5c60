import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROJECT_ROOT } from '../../../local/project.ts';
import { freePort } from '../../../local/tools/postgres-server.ts';

const FUNCTIONS_DIR = join(PROJECT_ROOT, 'supabase', 'functions');

export const FUNCTION_NAMES = readdirSync(FUNCTIONS_DIR).filter((name) => /^[a-z-]+$/.test(name));

// The import map's packages come from node_modules, so nothing is downloaded.
const FLAGS = ['--config=deno.json', '--no-lock', '--no-remote', '--node-modules-dir=manual'];

/** What a hosted function may do. Packages can read their own files there. */
export const PERMISSIONS = [
  '--allow-net=127.0.0.1',
  '--allow-env',
  '--allow-sys',
  `--allow-read=${join(PROJECT_ROOT, 'node_modules')}`,
];

/** Runs a Deno command on these functions, until it or the test ends. */
export function deno([command, ...options], names, env = {}) {
  const args = [command, ...FLAGS, ...options, ...names.map((name) => `${name}/index.ts`)];
  // The package's launcher starts Deno as its child, so the two end as a group.
  const child = spawn(join(PROJECT_ROOT, 'node_modules/.bin/deno'), args, {
    cwd: FUNCTIONS_DIR,
    env: { ...process.env, DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1', ...env },
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid, 'SIGKILL')));
  return { output: () => output, ended: once(child, 'close').then(([code]) => ({ code, output })) };
}

/** Serves one function's index.ts under Deno. Returns a way to post to it. */
export async function serveUnderDeno(name, env) {
  const address = `127.0.0.1:${await freePort()}`;
  const run = deno(['run', ...PERMISSIONS], [name], {
    ...env,
    DENO_SERVE_ADDRESS: `tcp:${address}`,
  });
  const ended = run.ended.then(({ output }) => new Error(`${name} ended: ${output}`));
  while (!run.output().includes('Listening on')) {
    const failure = await Promise.race([ended, new Promise((wake) => setTimeout(wake, 50))]);
    if (failure) throw failure;
  }
  return async (token, body = {}) => {
    const reply = await fetch(`http://${address}/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    return { status: reply.status, body: await reply.json() };
  };
}
