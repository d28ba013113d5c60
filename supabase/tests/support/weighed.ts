import { backend } from './backend.ts';
import { change } from './scenes.ts';

/** A product in one size that is ordered by the piece and priced by the kilogram. */
export async function newWeighedProduct(senPerKg, nominal_grams, is_loose = false) {
  const item = await backend.newProduct(senPerKg);
  await change('product_sizes', { product_code: item.code }, { nominal_grams, is_loose });
  return item;
}

/** A product in one size that is ordered by weight. */
export const newLooseProduct = (senPerKg) => newWeighedProduct(senPerKg, 1000, true);
