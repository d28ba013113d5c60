import { Button } from '@mantine/core';
import { IconShoppingCart } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { useCart } from '../queries';

export function CartButton(): ReactElement {
  const count = useCart().data?.length;
  return (
    <Button
      component={Link}
      to={paths.cart}
      variant={count ? 'filled' : 'light'}
      px="sm"
      miw={66}
      leftSection={<IconShoppingCart size={19} />}
      aria-label={count === undefined ? 'Cart' : `Cart, ${countOf(count, 'item')}`}
    >
      {count}
    </Button>
  );
}
