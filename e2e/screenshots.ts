// Takes the README's screenshots from a fresh demo shop.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { startShop } from '../supabase/local/shop.ts';
import { builtApp } from '../supabase/local/web-app.ts';
import { harnessFor } from '../supabase/tests/support/harness.ts';
import { logIn } from './support/actions.ts';
import { findChromium } from './support/chromium.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'bekal-screenshots-'));
const shop = await startShop({ port: 0, dataDir, webApp: builtApp });
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({
  baseURL: shop.url,
  viewport: { width: 1280, height: 860 },
  reducedMotion: 'reduce',
});

async function shoot(name, path, prepare = async () => {}) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await prepare();
  await sharp(await page.screenshot())
    .webp({ quality: 80 })
    .toFile(`docs/screenshots/${name}.webp`);
}

try {
  mkdirSync('docs/screenshots', { recursive: true });
  const restaurant = await harnessFor(shop).logIn('horeca@bekal.example');
  await restaurant.addToCart(
    { code: '00120', uom: 'CTN', quantity: 2 },
    { code: 'SR-01', uom: 'PKT', quantity: 12 },
  );
  const monthAgo = new Date(Date.now() - 31 * 86_400_000);

  await shoot('landing', '/');
  await logIn(page, restaurant.email);
  await shoot('market', '/market');
  await shoot('checkout', '/checkout', () => page.getByRole('radio', { name: /^Bangsar/ }).check());
  await shoot(
    'statement',
    `/statement-of-accounts/${monthAgo.getMonth() + 1}-${monthAgo.getFullYear()}`,
  );
} finally {
  await browser.close();
  await shop.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
