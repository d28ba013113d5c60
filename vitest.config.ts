import { defineConfig } from 'vitest/config';

// PGlite has one session, so only a server can show a race.
const SERVER_ONLY = ['supabase/tests/server/**'];
if (process.env.TEST_SWEEPS_ON_SERVER_ONLY) {
  SERVER_ONLY.push(
    '**/access/{functions,relations,logins}.test.ts',
    '**/limits/{sizes,floods}.test.ts',
    '**/*.property.test.ts',
  );
}

const IN_APP = {
  testTimeout: 20_000,
  env: {
    VITE_SUPABASE_URL: 'http://127.0.0.1:9',
    VITE_SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_test',
    // Far from Malaysia, so that a date worked out in the machine's zone shows.
    TZ: 'America/Los_Angeles',
  },
};

export default defineConfig({
  test: {
    projects: [
      {
        extends: './vite.config.ts',
        test: { ...IN_APP, name: 'unit', include: ['{src,supabase/functions}/**/*.test.ts'] },
      },
      {
        extends: './vite.config.ts',
        test: {
          ...IN_APP,
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['src/testing/setup.ts'],
        },
      },
      {
        test: {
          name: 'database',
          include: ['supabase/tests/**/*.test.ts'],
          exclude: [
            'supabase/tests/faults/**',
            ...(process.env.TEST_POSTGRES_URL ? [] : SERVER_ONLY),
          ],
          globalSetup: ['supabase/tests/support/scratch.ts'],
          // One backend serves every file, and the business clock is shared.
          fileParallelism: false,
          isolate: false,
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'faults',
          include: ['supabase/tests/faults/*.test.ts'],
          globalSetup: ['supabase/tests/support/scratch.ts'],
          testTimeout: 900_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
