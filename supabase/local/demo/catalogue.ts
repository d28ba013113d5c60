import { readFileSync } from 'node:fs';
import type { Sql } from '../backend/database.ts';
import type { FileStore } from '../backend/file-store.ts';
import { insertRows, storeFile } from './rows.ts';

export interface DemoProduct {
  code: string;
  description: string;
  dimensions: string;
  stockGroup: string;
  brand: string;
  remark1: string;
  remark2: string;
  keywords: string[];
  outOfStock: boolean;
  sizes: { uom: string; basePriceSen: number }[];
}

const read = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));

export const DEMO_PRODUCTS = JSON.parse(read('catalogue.json').toString()) as DemoProduct[];

const PERCENT_OF_BASE = {
  P_Agent: 92,
  'P_C.O.D': 100,
  P_7Days: 101,
  P_14Days: 102,
  P_30Days: 104,
  P_Distrib: 88,
  P_Promo: 85,
  P_Retail: 115,
};

const distinct = (values: string[]): string[] => [...new Set(values)];
const toFiveSen = (sen: number): number => Math.round(sen / 5) * 5;

export async function seedCatalogue(sql: Sql, files: FileStore): Promise<void> {
  const brands = distinct(DEMO_PRODUCTS.map(({ brand }) => brand));
  const groups = distinct(DEMO_PRODUCTS.map(({ stockGroup }) => stockGroup));
  const sizes = DEMO_PRODUCTS.flatMap(({ code, sizes }) =>
    sizes.map((size) => ({ code, ...size })),
  );
  const products = DEMO_PRODUCTS.map((product, index) => ({
    code: product.code,
    description: product.description,
    dimensions: product.dimensions,
    remark1: product.remark1,
    remark2: product.remark2,
    keywords: product.keywords.join(', '),
    stock_group: product.stockGroup,
    brand: product.brand,
    is_out_of_stock: product.outOfStock,
    // Spread over the past year, so that some count as new.
    created_at: new Date(Date.now() - (((index * 37 + 40) % 64) * 5 + 3) * 86_400_000),
  }));
  const prices = sizes.flatMap(({ code, uom, basePriceSen }) =>
    Object.entries(PERCENT_OF_BASE).map(([price_tag, percent]) => ({
      product_code: code,
      uom,
      price_tag,
      price_sen: toFiveSen((basePriceSen * percent) / 100),
    })),
  );
  const pictures = DEMO_PRODUCTS.map(({ code }) => ({
    product_code: code,
    picture_url: `${code}.webp`,
  }));

  await insertRows(
    sql,
    'public.brands',
    brands.map((name) => ({ name })),
  );
  await insertRows(
    sql,
    'public.stock_groups',
    groups.map((code) => ({ code })),
  );
  await insertRows(sql, 'public.products', products);
  await insertRows(
    sql,
    'public.product_sizes',
    sizes.map(({ code, uom }) => ({ product_code: code, uom })),
  );
  await insertRows(sql, 'public.product_prices', prices);
  await insertRows(sql, 'public.product_pictures', pictures);
  for (const { picture_url: name } of pictures) {
    const content = read(`pictures/${name}`);
    await storeFile(sql, files, { bucket: 'product-images', name, type: 'image/webp', content });
  }
}
