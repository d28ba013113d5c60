import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/chromium.ts';
import { IS_CI } from './supabase/tests/support/scope.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/chromium.ts',
  // The worker runs the backend in its own process, so a second would only compete for the cores.
  workers: 1,
  grepInvert: IS_CI ? /@long/ : undefined,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // Far from Malaysia, so that a date worked out in the browser's zone shows.
    timezoneId: 'America/Los_Angeles',
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // Emulating a GPU costs more than drawing without one.
        '--disable-gpu',
        '--disable-software-rasterizer',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
      ],
    },
  },
});
