// index.html is the same for every shop, so its icon, colour and name are put in once they are known.
import { mainShadeOf } from '@/lib/brand-colour';
import { shopPictureUrl } from '@/lib/pictures';
import { storefront, type Storefront } from '@/lib/storefront';

const dataUrl = (type: string, text: string): string => `data:${type},${encodeURIComponent(text)}`;

/** A logo that spells out the name is too wide for an icon, so the name's first letter stands in. */
function iconOf({ name, logo_path, logo_has_name }: Storefront, colour: string): string {
  if (logo_path && !logo_has_name) return new URL(shopPictureUrl(logo_path), location.href).href;
  const letter = /[\p{L}\p{N}]/u.exec(name)?.[0] ?? '';
  return dataUrl(
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="${colour}"/><text x="32" y="46" text-anchor="middle" font-family="Georgia,serif" font-size="42" fill="#fff">${letter}</text></svg>`,
  );
}

function dress(shop: Storefront): void {
  if (!shop.name) return;
  const set = (selector: string, attribute: string, value: string): void =>
    document.querySelector(selector)?.setAttribute(attribute, value);
  const theme_color = mainShadeOf(shop.brand_colour);
  const icon = iconOf(shop, theme_color);
  const manifest = {
    name: shop.name,
    start_url: `${location.origin}/`,
    display: 'minimal-ui',
    theme_color,
    icons: [{ src: icon, sizes: 'any' }],
  };
  set('meta[name=theme-color]', 'content', theme_color);
  set('link[rel=icon]', 'href', icon);
  if (/\.jpg$/.test(icon)) set('link[rel=apple-touch-icon]', 'href', icon);
  set('link[rel=manifest]', 'href', dataUrl('application/manifest+json', JSON.stringify(manifest)));
}

export const dressTab = (): void => void storefront.subscribe(dress);
