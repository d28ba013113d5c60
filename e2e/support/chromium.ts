import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The first is Chromium without a window system, which takes far less work to run.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  const dirs = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => dirs.map((dir) => join(dir, name)));
  return chosen || [...onPath, chromium.executablePath()].find(existsSync);
}

const run = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' });

/** Playwright's global set-up. */
export default function installChromiumIfMissing() {
  if (!findChromium()) run('playwright install --no-shell chromium');
  if (!findChromium() && process.getuid?.() === 0) {
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!findChromium()) {
    throw new Error(
      'No browser was found or could be installed. Install Chromium or Chrome, then put it on PATH or set CHROMIUM_PATH.',
    );
  }
}
