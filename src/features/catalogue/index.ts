export { BrandLinks } from './components/BrandLinks';
export { ProductShelf } from './components/ProductShelf';
export { useBrands } from './indexes';
export { useProductSearch } from './search';
