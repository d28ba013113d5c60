import { Badge, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Product } from '../queries';

export function ProductBadges({ product }: { product: Product }): ReactElement {
  const { is_active, is_out_of_stock, is_priced, halal_status } = product;
  return (
    <Group gap={4}>
      {!is_active && <Badge color="gray">Inactive</Badge>}
      {is_out_of_stock && <Badge color="red">Out of stock</Badge>}
      {!is_priced && <Badge color="turmeric">No price</Badge>}
      {is_active && is_priced && !is_out_of_stock && <Badge>On sale</Badge>}
      {product.is_reserved && <Badge color="gray">Reserved</Badge>}
      {halal_status === 'expiring' && <Badge color="turmeric">Halal expiring</Badge>}
      {halal_status === 'lapsed' && <Badge color="red">Halal lapsed</Badge>}
    </Group>
  );
}
