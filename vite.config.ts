import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // A font inlined as a data: URL would be downloaded with the stylesheet by everyone.
  build: { assetsInlineLimit: 0 },
});
