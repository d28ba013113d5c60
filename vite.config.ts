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

// Social networks want the card's whole address, which only SITE_URL can give.
function socialCard(siteUrl = ''): Plugin {
  const content = `${siteUrl.replace(/\/+$/, '')}/images/social-card.jpg`;
  return {
    name: 'social-card',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { property: 'og:image', content }, injectTo: 'head' },
    ],
  };
}

export default defineConfig(({ mode }) => ({
  plugins: [react(), checkEnvironment, socialCard(loadEnv(mode, '.', 'SITE_URL').SITE_URL)],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // A font inlined as a data: URL would be downloaded with the stylesheet by everyone.
  build: { assetsInlineLimit: 0 },
}));
