import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import { DEMO_PASSWORD, demoEmail } from '../../supabase/local/demo/accounts.ts';
import installChromiumIfMissing, { findChromium } from '../support/chromium.ts';
import type { Findings } from './report.ts';
import { npmStart } from './shop-process.ts';
import { percentile } from './timing.ts';

const LOADS = 3;
const SCREENS = {
  phone: { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true },
  desktop: { viewport: { width: 1350, height: 940 } },
};
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Every script that a signed-in customer with an empty cache fetches, until the network is idle. */
async function marketKilobytes(browser: Browser, baseURL: string): Promise<number> {
  const login = await browser.newPage({ baseURL });
  await login.goto('/login');
  await login.getByLabel('Email').fill(demoEmail('horeca'));
  await login.locator('input[type=password]').fill(DEMO_PASSWORD);
  await login.keyboard.press('Enter');
  await login.waitForURL('/home');
  const storageState = await login.context().storageState();
  await login.close();

  const page = await browser.newPage({ baseURL, storageState });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.push(response.body());
  });
  await page.goto('/market', { waitUntil: 'networkidle' });
  await page.getByText(/We found \d+ items/).waitFor();
  assert(scripts.length > 0);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

interface Paint {
  seconds: number;
  shift: number;
}

async function coldLanding(browser: Browser, url: string, screen: object): Promise<Paint> {
  const page = await browser.newPage(screen);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  // The footer's address comes from the database, so the app is running once it shows.
  await page.locator('footer').getByText('Bekal Demo Foods').waitFor();
  await page.waitForFunction(() => document.querySelector<HTMLImageElement>('main img')?.complete);
  await page.waitForTimeout(1000);

  const entriesOf = (type: string): Promise<{ startTime: number; value?: number }[]> =>
    page.evaluate((type) => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type, buffered: true });
      return observer.takeRecords().map((entry) => entry.toJSON() as { startTime: number });
    }, type);
  const largest = (await entriesOf('largest-contentful-paint')).at(-1);
  const shifts = await entriesOf('layout-shift');
  await page.close();
  assert(largest, 'The page painted nothing.');
  return {
    seconds: largest.startTime / 1000,
    shift: shifts.reduce((sum, { value = 0 }) => sum + value, 0),
  };
}

/** What a first visit costs, in Chromium, on the built app and the demo shop. */
export async function measurePages(demoDir: string): Promise<Findings> {
  console.error('Loading pages…');
  installChromiumIfMissing();
  const shop = await npmStart(demoDir);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const figures: Findings['figures'] = [
    {
      name: 'Gzipped JavaScript for a cold `/market`',
      value: await marketKilobytes(browser, shop.url),
      unit: 'kB',
      decimals: 1,
      target: { atMost: 250 },
    },
  ];
  for (const [name, screen] of Object.entries(SCREENS)) {
    const paints: Paint[] = [];
    while (paints.length < LOADS) paints.push(await coldLanding(browser, shop.url, screen));
    const seconds = paints.map((paint) => paint.seconds);
    figures.push(
      {
        name: `Largest paint of a cold \`/\`, ${name}`,
        value: percentile(seconds, 50),
        unit: 's',
        decimals: 2,
        target: { atMost: 2.5 },
      },
      {
        name: `Layout shift of a cold \`/\`, ${name}`,
        value: Math.max(...paints.map(({ shift }) => shift)),
        unit: '',
        decimals: 3,
        target: { atMost: 0.02 },
      },
    );
  }
  await browser.close();
  await shop.stop();
  return { figures, software: [`Chromium ${browser.version().split('.')[0]}`] };
}
