import { expect, test } from 'vitest';
import { readEnv } from './env';

const read = (url, key) =>
  readEnv({ VITE_SUPABASE_URL: url, VITE_SUPABASE_PUBLISHABLE_KEY: key }, 'https://shop.example');

test("a relative URL means the page's own origin", () => {
  expect(read('/', 'sb_publishable_x').supabaseUrl).toBe('https://shop.example/');
});

test.each([
  [undefined, 'sb_publishable_x', /VITE_SUPABASE_URL/],
  ['api.example', 'sb_publishable_x', /VITE_SUPABASE_URL/],
  ['https://api.example', '', /PUBLISHABLE_KEY must be set/],
  ['https://api.example', 'sb_secret_x', /secret key/],
  ['https://api.example', `x.${btoa('{"role":"service_role"}')}.y`, /secret key/],
])('%s with %s is refused by name', (url, key, message) => {
  expect(() => read(url, key)).toThrow(message);
});
