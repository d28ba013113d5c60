import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv, type Plugin } from 'vite';
import { readEnv } from './src/lib/env.ts';

// A wrong setting fails the build, rather than leaving a blank page or a secret in the bundle.
const checkEnvironment: Plugin = {
  name: 'check-environment',
  apply: 'build',
  configResolved: ({ mode, root }) => void readEnv(loadEnv(mode, root), 'http://localhost'),
};

export default defineConfig({
  plugins: [react(), checkEnvironment],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // A font inlined as a data: URL would be downloaded with the stylesheet by everyone.
  build: { assetsInlineLimit: 0 },
});
