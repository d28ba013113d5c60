import { Box, Group, Title } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import type { ProductSummary } from '../search';
import { ProductGrid, ProductGridSkeleton } from './ProductGrid';

interface Props {
  title: string;
  query: UseQueryResult<ProductSummary[]>;
  /** The code of a product to leave out. */
  except?: string;
  action?: ReactNode;
  /** Shown when there is no product. Without it the shelf hides. */
  empty?: ReactNode;
}

/** A titled strip of products. */
export function ProductShelf({ title, query, except, action, empty }: Props): ReactNode {
  const products = query.data?.filter(({ code }) => code !== except);
  if (products?.length === 0 && !empty) return null;
  return (
    <Box component="section" aria-label={title} mt={40}>
      <Group justify="space-between" mb="md" gap="xs">
        <Title order={2}>{title}</Title>
        {action}
      </Group>
      <Loaded query={query} skeleton={<ProductGridSkeleton strip />}>
        {() => (products?.length ? <ProductGrid products={products} strip /> : empty)}
      </Loaded>
    </Box>
  );
}
