export const MOST_PICTURES = 2000;

interface Candidate {
  code: string;
  description: string;
  picture_url: string | null;
}

/** What `match_pictures` says of one name. A lower rank is a closer fit. */
export interface Fit {
  count: number;
  rank: number | null;
  products: Candidate[];
}

/** A file and its product, or why it has none. */
export type Match = { file: File; place: number } & (
  { product: Candidate; problem?: never } | { product?: never; problem: string }
);

/** Of several files for one product, the closest fit wins, and then the first. */
export function settle(files: File[], fits: Fit[]): Match[] {
  const winners = new Map<string, number>();
  fits.forEach(({ count, rank, products: [product] }, place) => {
    if (count !== 1) return;
    const rival = fits[winners.get(product!.code) ?? -1];
    if (!rival || rank! < rival.rank!) winners.set(product!.code, place);
  });
  return files.map((file, place) => {
    const { count, products } = fits[place]!;
    const [product] = products;
    if (!product) return { file, place, problem: 'No product has this code or name.' };
    if (count > 1)
      return {
        file,
        place,
        problem: `It could be ${products.map(({ code }) => code).join(' or ')}. Name the file by its code.`,
      };
    const winner = winners.get(product.code)!;
    return winner === place
      ? { file, place, product }
      : { file, place, problem: `${files[winner]!.name} is used for ${product.code}.` };
  });
}
