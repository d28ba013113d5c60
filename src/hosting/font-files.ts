import { createRequire } from 'node:module';

const pathOf = (file: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`);

/** What the site serves under /fonts, for the functions that make PDFs. No browser loads them. */
export const FONT_FILES = new Map([
  ['Figtree-Regular.ttf', pathOf('figtree/400Regular/Figtree_400Regular.ttf')],
  ['Figtree-Bold.ttf', pathOf('figtree/700Bold/Figtree_700Bold.ttf')],
  ['Figtree-OFL.txt', pathOf('figtree/LICENSE_FONT')],
  ['NotoSansSC-Regular.ttf', pathOf('noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf')],
  ['NotoSansSC-OFL.txt', pathOf('noto-sans-sc/LICENSE_FONT')],
]);
