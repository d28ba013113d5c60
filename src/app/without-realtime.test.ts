import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RealtimeClient } from './without-realtime';

/** The methods of supabase-js that hand their work to the realtime client, under the same name. */
const CHANNEL_METHODS = ['channel', 'getChannels', 'removeChannel', 'removeAllChannels'];

test('the stand-in has all that supabase-js asks of it, channels aside', () => {
  const library = readFileSync('node_modules/@supabase/supabase-js/dist/index.mjs', 'utf8');
  const asked = new Set(library.match(/(?<=this\.realtime\.)\w+/g));
  const offered = Object.getOwnPropertyNames(RealtimeClient.prototype).slice(1);

  expect(asked).toEqual(new Set([...offered, ...CHANNEL_METHODS]));
});

test('the app uses no channel', () => {
  const use = new RegExp(`\\.(realtime\\b|(${CHANNEL_METHODS.join('|')})\\()`);
  const users = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (name) => /(?<!\.test)\.tsx?$/.test(name) && use.test(readFileSync(`src/${name}`, 'utf8')),
  );

  expect(users).toEqual([]);
});
