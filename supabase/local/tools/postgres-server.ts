import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { StartupError } from '../project.ts';

export interface PostgresServer {
  /** Its maintenance database. */
  url: string;
  /** `immediate` is a crash: the server comes back by replaying its log. */
  restart(mode: 'fast' | 'immediate'): Promise<void>;
  stop(): void;
}

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export function programPath(name: string): string {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const dir = [
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((candidate) => existsSync(join(candidate, 'initdb')));
  if (dir) return join(dir, name);
  throw new StartupError('PostgreSQL 15 or later is needed: install it, and put initdb on PATH.');
}

// PostgreSQL refuses to run as root.
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A throwaway cluster on loopback. */
export async function startPostgresServer(
  wantedPort?: number,
  moreSettings = '',
): Promise<PostgresServer> {
  const user = owner();
  const dir = mkdtempSync(join(tmpdir(), 'bekal-postgres-'));
  if (user) chownSync(dir, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(programPath(program), ['-D', 'data', ...args], { ...user, cwd: dir });

  const port = wantedPort ?? (await freePort());
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' ${moreSettings}`;
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  run('pg_ctl', 'start', '-w', '-l', 'log', '-o', settings);
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async restart(mode) {
      const args = ['-D', 'data', 'restart', '-w', '-l', 'log', '-m', mode, '-o', settings];
      await promisify(execFile)(programPath('pg_ctl'), args, { ...user, cwd: dir });
    },
    stop() {
      run('pg_ctl', 'stop', '-w', '-m', 'immediate');
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** Makes an empty database on a server and returns its URL. */
export async function createEmptyDatabase(serverUrl: string): Promise<string> {
  const name = `bekal_${randomBytes(6).toString('hex')}`;
  const sql = postgres(serverUrl);
  await sql.unsafe(`create database ${name}`).finally(() => sql.end());
  return new URL(`/${name}`, serverUrl).href;
}
