import assert from 'node:assert/strict';
import { demoEmail } from '../../supabase/local/demo/accounts.ts';
import { dataOf, logIn } from './callers.ts';
import type { Findings } from './report.ts';
import { npmStart } from './shop-process.ts';
import { percentile } from './timing.ts';

const STARTS = 3;
const SEARCHES = 100;

/** Starts the demo shop on PGlite again and again, and weighs it after some use. */
export async function measureStartUp(demoDir: string): Promise<Findings> {
  console.error('Starting…');
  await (await npmStart(demoDir)).stop();
  const seconds: number[] = [];
  const megabytes: number[] = [];
  while (seconds.length < STARTS) {
    const shop = await npmStart(demoDir);
    const api = await logIn(shop.url, demoEmail('horeca'));
    for (let count = 0; count < SEARCHES; count++) {
      assert(dataOf(await api.rpc('search_products', { query: 'karipap' })).length > 0);
    }
    seconds.push(shop.secondsToReady);
    megabytes.push(shop.megabytes());
    await shop.stop();
  }
  return {
    figures: [
      {
        name: 'Local server’s memory on PGlite, demo data',
        value: Math.max(...megabytes),
        unit: 'MB',
        target: { atMost: 1000 },
      },
      {
        name: '`npm start` to ready, after the first time',
        value: percentile(seconds, 50),
        unit: 's',
        decimals: 1,
        target: { atMost: 5 },
      },
    ],
  };
}
