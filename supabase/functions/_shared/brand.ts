import { mainShadeOf } from '../../../src/lib/brand-colour.ts';
import { dataOf, type Client } from './database.ts';
import { isPrintedLogo } from './sheets/sheet.ts';

/** The shop's look, for mail and PDFs. */
export interface Brand {
  /** Readable on white, and under white text. */
  colour: string;
  logoUrl?: string;
}

export const PLAIN_BRAND: Brand = { colour: mainShadeOf('') };

export async function readBrand(database: Client): Promise<Brand> {
  const { brand_colour, logo_path } = dataOf(
    await database.from('shop_settings').select('brand_colour, logo_path').single(),
  );
  return {
    colour: mainShadeOf(brand_colour),
    logoUrl: isPrintedLogo(logo_path)
      ? database.storage.from('shop-pictures').getPublicUrl(logo_path).data.publicUrl
      : undefined,
  };
}
