import { Anchor, Badge, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Money } from '@/components/Money';
import { ProductPicture } from '@/components/ProductPicture';
import { useProductPath } from '@/features/auth';
import { amountOf, amountWithSize, priceEach } from '../amount';
import { useIsCartSaving, type CartItem } from '../queries';
import classes from './CartLine.module.css';

interface Props {
  item: CartItem;
  /** Controls that change the line. Without them it states its quantity. */
  children?: ReactNode;
}

export function CartLine({ item, children }: Props): ReactElement {
  const isSaving = useIsCartSaving();
  const productPath = useProductPath();
  return (
    <div role="listitem" className={classes.line} data-editable={Boolean(children) || undefined}>
      <div className={classes.picture} data-muted={!item.is_available || undefined}>
        <ProductPicture path={item.picture_url} width={144} height={144} />
      </div>
      <div>
        <Anchor component={Link} to={productPath(item.code)} c="inherit" fw={600} underline="hover">
          {item.description}
        </Anchor>
        <Text size="sm" c="dimmed">
          {children ? item.uom : amountWithSize(amountOf(item), item.uom)}
          {item.is_available && ` · ${priceEach(item)}`}
        </Text>
        {!item.is_available && (
          <Badge color="red" mt={4}>
            {item.price_sen === null ? 'No longer sold' : 'Out of stock'}
          </Badge>
        )}
      </div>
      {children && <div className={classes.controls}>{children}</div>}
      <Text className={classes.total} c={isSaving ? 'dimmed' : undefined}>
        {item.is_available && item.grams && <small>about </small>}
        <Money sen={item.line_total_sen} />
      </Text>
    </div>
  );
}
