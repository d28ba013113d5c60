import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Copies a build as another release would differ from it: every script has a new name, and the page says so. */
export function nextRelease(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (path) => !path.endsWith('.br') });
  const scripts = readdirSync(join(to, 'assets')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.join('|').replaceAll('.', '\\.'), 'g');
  for (const path of [
    'index.html',
    'service-worker.js',
    ...scripts.map((name) => `assets/${name}`),
  ]) {
    const text = readFileSync(join(to, path), 'utf8')
      .replace(names, 'next-$&')
      .replace('<html', (tag) => (path === 'index.html' ? `${tag} data-release="next"` : tag))
      .replace(/revision:\W/g, (start) => (path === 'service-worker.js' ? `${start}next-` : start));
    writeFileSync(join(to, path), text);
  }
  for (const name of scripts)
    renameSync(join(to, 'assets', name), join(to, 'assets', `next-${name}`));
}
