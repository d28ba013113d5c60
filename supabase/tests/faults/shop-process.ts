import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'vitest';
import { startShop } from '../../local/shop.ts';
import { bekal } from '../support/command.ts';
import { harnessFor } from '../support/harness.ts';
import { scratchDir } from '../support/scratch.ts';

type Harness = ReturnType<typeof harnessFor>;
export type Login = Awaited<ReturnType<Harness['logIn']>>;

export interface Item {
  code: string;
  uom: string;
}

export interface Cast {
  url: string;
  customers: Login[];
  clerk: Login;
  items: Item[];
}

export interface ShopProcess extends Cast {
  /** Resolves while the command is serving, and rejects if it has crashed. */
  whenUp(): Promise<void>;
  /** Sends SIGKILL, then runs the same command again with nothing cleaned up. */
  killAndStart(): Promise<void>;
}

const CUSTOMERS = 6;

/** A free port below those that the system hands out, so that none takes it while its owner is down. */
export async function steadyPort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    const server = createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => false)) {
      await once(server.close(), 'close');
      return port;
    }
  }
}

async function setScene(port: number, dataDir: string, databaseUrl?: string): Promise<Cast> {
  const shop = await startShop({ port, dataDir, databaseUrl, withoutScheduler: true });
  const backend = harnessFor(shop);
  const customers: Login[] = [];
  while (customers.length < CUSTOMERS) {
    customers.push(await backend.newCustomer({ approved_credit_overdue_limit_sen: 100_000_000 }));
  }
  const items = [await backend.newProduct(113), await backend.newProduct(257)];
  const clerk = await backend.newStaff();
  await shop.stop();
  return { url: shop.url, customers, clerk, items };
}

/** The real command in a process of its own, on PGlite unless a database is given. */
export async function startShopProcess(databaseUrl?: string): Promise<ShopProcess> {
  const port = await steadyPort();
  const dataDir = scratchDir();
  const cast = await setScene(port, dataDir, databaseUrl);
  const env = { PORT: String(port), BEKAL_DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' };

  let run = bekal('start', env);
  let up: Promise<unknown> = run.ready();
  await up;

  async function killAndStart(): Promise<void> {
    const { code, stderr } = await run.stop('SIGKILL');
    expect(code, `The backend had ended by itself: ${stderr}`).toBeNull();
    run = bekal('start', env);
    await run.ready();
  }

  async function whenUp(): Promise<void> {
    await up;
    const end = await Promise.race([run.ended, Promise.resolve()]);
    if (end?.code != null) throw new Error(`The backend ended by itself: ${end.stderr}`);
  }
  return { ...cast, whenUp, killAndStart: () => (up = killAndStart()) };
}
