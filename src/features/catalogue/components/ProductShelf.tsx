import type { ReactNode } from 'react';
import { Band, type BandProps } from '@/components/Band';
import { Loaded } from '@/components/Loaded';
import { useProductSearch, type Search } from '../search';
import { ProductGrid, ProductGridSkeleton } from './ProductGrid';

interface Props extends Omit<BandProps, 'children'> {
  search: Search;
  /** The code of a product to leave out. */
  except?: string;
  /** Shown when there is no product. Without it the shelf hides. */
  empty?: ReactNode;
}

/** A titled strip of products. */
export function ProductShelf({ search, except, empty, ...band }: Props): ReactNode {
  const query = useProductSearch({ page_size: 10, ...search });
  const products = query.data?.filter(({ code }) => code !== except);
  if (products?.length === 0 && !empty) return null;
  return (
    <Band {...band}>
      <Loaded query={query} skeleton={<ProductGridSkeleton strip />}>
        {() => (products?.length ? <ProductGrid products={products} strip /> : empty)}
      </Loaded>
    </Band>
  );
}
