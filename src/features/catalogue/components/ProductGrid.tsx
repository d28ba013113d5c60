import { Skeleton } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ProductSummary } from '../search';
import { ProductCard } from './ProductCard';
import classes from './ProductGrid.module.css';

interface Layout {
  /** One row that scrolls sideways, rather than a grid. */
  strip?: boolean;
}

export function ProductGrid({
  products,
  strip,
}: Layout & { products: ProductSummary[] }): ReactElement {
  return (
    <ul className={strip ? classes.strip : classes.grid}>
      {products.map((product, index) => (
        <ProductCard key={product.code} product={product} eager={!strip && index < 4} />
      ))}
    </ul>
  );
}

export function ProductGridSkeleton({ strip }: Layout): ReactElement {
  return (
    <div className={strip ? classes.strip : classes.grid} style={{ overflow: 'hidden' }}>
      {Array.from({ length: strip ? 5 : 8 }, (_, index) => (
        <Skeleton key={index} radius="lg">
          <div className={classes.placeholder} />
        </Skeleton>
      ))}
    </div>
  );
}
