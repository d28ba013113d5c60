export { useGroupings } from './groupings';
export { PRODUCTS_KEY, type Product } from './queries';
