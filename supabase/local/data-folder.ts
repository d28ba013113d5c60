import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { cp } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { basename, join } from 'node:path';
import { StartupError } from './project.ts';

export interface Secrets {
  jwtSecret: string;
  secretKey: string;
}

export interface DataFolder {
  dir: string;
  /** Holds a whole data folder from before each upgrade. */
  copiesDir: string;
  databaseDir: string;
  filesDir: string;
  mailFile: string;
  attachmentsDir: string;
  secretsFile: string;
  secrets: Secrets;
  release(): void;
}

// The lock is a listening socket, because the system frees it however the process ends.
function lockAddress(dir: string): string {
  const name = `bekal-${createHash('sha256').update(dir).digest('hex').slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function lock(dir: string): Promise<Server> {
  const address = lockAddress(dir);
  if (address.startsWith('/') && !(await isAnswered(address))) rmSync(address, { force: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch {
    throw new StartupError(
      `The data folder ${dir} is in use by another Bekal. Stop that one, or set BEKAL_DATA_DIR.`,
    );
  }
}

function readSecrets(file: string): Secrets {
  if (!existsSync(file)) {
    const secrets: Secrets = {
      jwtSecret: randomBytes(32).toString('hex'),
      secretKey: `sb_secret_${randomBytes(24).toString('hex')}`,
    };
    // Written aside and then moved, so that a kill leaves no half of it.
    writeFileSync(`${file}.new`, JSON.stringify(secrets), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Secrets;
}

/** Says why the folder cannot take a file of this size, if it cannot. */
export function checkWritable(dir: string, bytes: number): void {
  const probe = join(dir, `probe-${process.pid}`);
  try {
    mkdirSync(dir, { recursive: true });
    try {
      writeFileSync(probe, Buffer.alloc(bytes));
    } finally {
      if (existsSync(probe)) rmSync(probe);
    }
  } catch (error) {
    throw new StartupError(`Cannot use ${dir} as the data folder: ${(error as Error).message}`);
  }
}

/** Takes the folder for this process alone: PGlite's files do not survive two writers. */
export async function claimDataFolder(path: string): Promise<DataFolder> {
  checkWritable(path, 1);
  const dir = realpathSync(path);
  const server = await lock(dir);
  const secretsFile = join(dir, 'secrets.json');
  return {
    dir,
    copiesDir: join(dir, 'before-upgrade'),
    databaseDir: join(dir, 'pglite'),
    filesDir: join(dir, 'storage'),
    mailFile: join(dir, 'mail.jsonl'),
    attachmentsDir: join(dir, 'attachments'),
    secretsFile,
    secrets: readSecrets(secretsFile),
    release: () => server.close(),
  };
}

/** Copies what the shop has stored to a data folder of its own. PGlite must be closed. */
export async function copyDataFolder(folder: DataFolder, to: string): Promise<void> {
  // Made aside and then moved, so that a kill leaves nothing that looks like a whole copy.
  const draft = `${folder.copiesDir}.new`;
  rmSync(draft, { recursive: true, force: true });
  try {
    const parts = [
      folder.databaseDir,
      folder.filesDir,
      folder.mailFile,
      folder.attachmentsDir,
      folder.secretsFile,
    ];
    for (const part of parts.filter(existsSync)) {
      await cp(part, join(draft, basename(part)), { recursive: true });
    }
    mkdirSync(folder.copiesDir, { recursive: true });
    renameSync(draft, to);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
