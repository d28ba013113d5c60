import { randomUUID } from 'node:crypto';
import { getRequestListener } from '@hono/node-server';
import type { Environment } from '../functions/_shared/environment.ts';
import { openPglite, openPostgres, type Database } from './backend/database.ts';
import { edgeFunctions } from './backend/edge-functions.ts';
import { createFileStore } from './backend/file-store.ts';
import { createLite } from './backend/lite.ts';
import { startScheduler } from './backend/scheduler.ts';
import { claimDatabase, createApiRoles, migrate } from './backend/schema.ts';
import { claimDataFolder } from './data-folder.ts';
import { seedDemoOnce } from './demo/seed.ts';
import { listenOnLoopback } from './http-server.ts';
import { openMailbox } from './mail/mailbox.ts';
import type { Options } from './options.ts';
import { PUBLISHABLE_KEY } from './project.ts';
import { BACKEND_PATH, backendRoutes } from './routes.ts';
import type { WebAppFactory } from './web-app.ts';

export interface ShopOptions extends Options {
  /** Left out, only the backend is served. */
  webApp?: WebAppFactory;
  /** Jobs then run only when their endpoints are called. */
  withoutScheduler?: boolean;
  log?: (line: string) => void;
}

export interface Shop {
  url: string;
  secretKey: string;
  database: Database;
  functionEnv: Environment;
  stop(): Promise<void>;
}

type Defer = (close: () => unknown) => void;

async function assemble(options: ShopOptions, defer: Defer): Promise<Omit<Shop, 'stop'>> {
  const { databaseUrl, log = () => undefined } = options;
  const http = await listenOnLoopback(options.port);
  defer(() => http.close());
  const folder = await claimDataFolder(options.dataDir);
  defer(() => folder.release());
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openPglite(folder.databaseDir));
  defer(() => database.close());
  await claimDatabase(database);
  const mailbox = await openMailbox(folder.mailFile);
  defer(() => mailbox.close());

  const { origins } = http;
  const { secrets } = folder;
  const files = createFileStore(folder.filesDir);
  const lite = await createLite({ database, files, secrets, origins, smtpPort: mailbox.smtpPort });
  await lite.createSystemSchemas();
  await createApiRoles(database);
  await migrate(database);
  await seedDemoOnce(database, files, log);

  const webApp = await options.webApp?.(http.server, log);
  // Requests end before what they use is closed. Closing the server twice does no harm.
  defer(() => http.close());
  defer(() => webApp?.close());

  const env = {
    SUPABASE_URL: origins[0],
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: PUBLISHABLE_KEY }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: secrets.secretKey }),
    SITE_URL: origins[0],
    SMTP_URL: `smtp://127.0.0.1:${mailbox.smtpPort}`,
    MAIL_FROM: 'Bekal <no-reply@bekal.example>',
    JOBS_SECRET: randomUUID(),
    ...options.functionEnv,
  };
  http.serve((origin) => {
    // A login belongs to one origin, so links lead back to the name that the browser used.
    const functions = edgeFunctions({ ...env, SITE_URL: origin });
    const routes = backendRoutes({ origin, lite: lite.fetch, functions, mailbox });
    const backend = getRequestListener(routes.fetch, { overrideGlobalObjects: false });
    return (request, response) =>
      webApp && !BACKEND_PATH.test(request.url ?? '')
        ? webApp.listener(request, response)
        : void backend(request, response);
  });
  if (!options.withoutScheduler) defer(startScheduler(edgeFunctions(env), env.JOBS_SECRET));
  return { url: origins[0], secretKey: secrets.secretKey, database, functionEnv: env };
}

/** Starts the whole shop on one loopback origin. If any part fails, the others are closed again. */
export async function startShop(options: ShopOptions): Promise<Shop> {
  const closers: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0).reverse()) await close();
  }
  try {
    return { ...(await assemble(options, (close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
