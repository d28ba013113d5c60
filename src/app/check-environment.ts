import { readEnv } from '@/lib/env';

// Imported before the app, so that a wrong setting shows its name rather than a blank page.
try {
  readEnv(import.meta.env, location.origin);
} catch (error) {
  document.body.textContent = `This shop is not set up. ${(error as Error).message}`;
  throw error;
}
