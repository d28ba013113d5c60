// Writes fixtures/RELEASE by checking that release out, trading on it and keeping what it answers.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT } from '../../local/project.ts';
import { callsTo } from './calls.ts';
import { dumpDatabase, dumpFiles } from './dump.ts';
import { recordCarryingOn, recordMail, recordStoredData } from './record.ts';
import { trade } from './trade.ts';

const [release] = process.argv.slice(2);
const commit = JSON.parse(readFileSync(join(PROJECT_ROOT, 'supabase/released.json'), 'utf8'))[
  release
]?.commit;
if (!commit) {
  console.error('Name a release in supabase/released.json, as in: npm run upgrade-fixture -- 1');
  process.exit(1);
}

const checkout = join(PROJECT_ROOT, '.cache', 'releases', commit);
const local = join(checkout, 'supabase', 'local');
const dataDir = join(checkout, '.data');
rmSync(dataDir, { recursive: true, force: true });
mkdirSync(checkout, { recursive: true });
execFileSync('git', ['archive', '--output', `${checkout}.tar`, commit], { cwd: PROJECT_ROOT });
execFileSync('tar', ['-xf', `${checkout}.tar`, '-C', checkout]);
execFileSync(process.execPath, [join(local, 'bin/ensure-installed.js')], { stdio: 'inherit' });

const released = (path) => import(pathToFileURL(join(local, path)).href);
const { startShop } = await released('shop.ts');
const { setBusinessClock } = await released('backend/clock.ts');
const { DEMO_ACCOUNTS, DEMO_PASSWORD, demoEmail } = await released('demo/accounts.ts');

const shop = await startShop({ port: 0, dataDir, withoutScheduler: true });
const passwords = Object.fromEntries(
  DEMO_ACCOUNTS.map(({ name }) => [demoEmail(name), DEMO_PASSWORD]),
);
let clock;
const setClock = (moment) => setBusinessClock(shop.database, (clock = moment));
const running = { shop, passwords, setClock, calls: callsTo(shop, passwords) };

const unfinished = await trade(running);
const data = await dumpDatabase(shop.database);
const files = dumpFiles(dataDir, join(local, 'demo', 'pictures'));
const answers = {
  commit,
  clock,
  passwords,
  stored: await recordStoredData(running, unfinished),
  mail: await recordMail(running),
  carryingOn: await recordCarryingOn(running, unfinished),
};
await shop.stop();

const dir = join(PROJECT_ROOT, 'supabase/tests/upgrade/fixtures', release);
mkdirSync(dir, { recursive: true });
writeFileSync(join(dir, 'data.sql'), data);
writeFileSync(join(dir, 'files.json'), `${JSON.stringify(files, null, 2)}\n`);
// A line for each row.
writeFileSync(
  join(dir, 'answers.json'),
  `${JSON.stringify(answers).replaceAll('},{"', '},\n{"')}\n`,
);
console.log(`Wrote ${dir}`);
process.exit(0);
