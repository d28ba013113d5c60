import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const GUIDE = readFileSync(
  new URL('../../../../docs/running/deployment.md', import.meta.url),
  'utf8',
);

export const blocksInGuide = (language) =>
  [...GUIDE.matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, kind, block]) =>
    kind === language ? [block] : [],
  );

/** The one command in the deployment guide that holds these words, so that what is printed is tested. */
export function commandInGuide(words) {
  const commands = blocksInGuide('sh')
    .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
    .filter((command) => command.includes(words));
  if (commands.length !== 1) throw new Error(`${commands.length} commands hold "${words}".`);
  return commands[0];
}

/** Runs a command of the guide with this database in place of the linked project. */
export async function runOn({ databaseUrl }, command) {
  const env = { ...process.env, DO_NOT_TRACK: '1', DB_URL: `${databaseUrl}?sslmode=disable` };
  const aimed = command.replace(/--remote(?!=)/, '--remote="$DB_URL" --yes');
  return (await promisify(execFile)('sh', ['-c', aimed], { env })).stdout;
}
