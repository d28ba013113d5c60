import { existsSync } from 'node:fs';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, demoEmail } from './demo/accounts.ts';
import { builtApp, developmentApp, type WebAppFactory } from './web-app.ts';
import { readOptions } from './options.ts';
import { StartupError } from './project.ts';
import { resetShop } from './reset.ts';
import { startShop } from './shop.ts';

const USAGE = `Usage: bekal [command]

  start   Serve the shop and its backend on this machine (the default)
  dev     The same, with hot reload
  reset   Delete the local data and seed the demo again

Environment: PORT (3000), BEKAL_DATA_DIR (.data), DATABASE_URL`;

function banner(url: string): string {
  const accounts = DEMO_ACCOUNTS.map(
    ({ name, state }) => `  ${demoEmail(name).padEnd(26)}${state}`,
  );
  return [
    `\nBekal is ready at ${url}`,
    `Mail that it sends: ${url}/local/mail\n`,
    `Demo accounts (invented; every password is ${DEMO_PASSWORD}):`,
    ...accounts,
    '\nPress Ctrl-C to stop.',
  ].join('\n');
}

async function serve(webApp: WebAppFactory): Promise<void> {
  const starting = startShop({ ...readOptions(process.env), webApp, log: console.log });
  // A signal during start-up waits for it, so that the database is never left half made.
  const stopRequested = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  const shop = await starting;
  console.log(banner(shop.url));
  await stopRequested;
  await shop.stop();
  console.log('Bekal has stopped.');
}

async function run(command = 'start'): Promise<void> {
  switch (command) {
    case 'start':
      return serve(builtApp);
    case 'dev':
      return serve(developmentApp);
    case 'reset':
      await resetShop(readOptions(process.env));
      return console.log('The demo data is fresh.');
    case '--help':
      return console.log(USAGE);
    default:
      throw new StartupError(`There is no command "${command}". Try --help.`);
  }
}

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  await run(process.argv[2]);
  process.exit(0);
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
