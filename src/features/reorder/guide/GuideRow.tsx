import { Anchor, Badge, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Money } from '@/components/Money';
import { ProductPicture } from '@/components/ProductPicture';
import { QuantityField } from '@/components/QuantityInput';
import { useProductPath } from '@/features/auth';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import classes from './GuideRow.module.css';
import type { GuideItem } from './queries';

interface Props {
  item: GuideItem;
  quantity: string;
  onType: (quantity: string) => void;
}

export function GuideRow({ item, quantity, onType }: Props): ReactElement {
  const { code, uom, description, price_sen, last_price_sen, last_quantity } = item;
  const productPath = useProductPath();
  const change = last_price_sen === null ? 0 : price_sen - last_price_sen;
  return (
    <div role="listitem" className={classes.row}>
      <div className={classes.picture}>
        <ProductPicture path={item.picture_url} width={144} height={144} />
      </div>
      <div>
        {/* Left out of the tab order, so that Tab runs down the quantities. */}
        <Anchor
          component={Link}
          to={productPath(code)}
          c="inherit"
          fw={600}
          underline="hover"
          tabIndex={-1}
        >
          {description}
        </Anchor>
        <Text size="sm">
          <Money sen={price_sen} /> a {uom}{' '}
          {change !== 0 && (
            <Badge component="span" size="md" color={change > 0 ? 'turmeric' : 'pandan'}>
              {change > 0 ? '▲ up' : '▼ down'} {formatMoney(Math.abs(change))}
            </Badge>
          )}
        </Text>
        <Text size="sm" c="dimmed">
          {last_quantity === null
            ? 'A favourite'
            : `Last: ${last_quantity} on ${formatDate(item.last_ordered_on)}`}
        </Text>
      </div>
      {item.is_out_of_stock ? (
        <Badge color="red">Out of stock</Badge>
      ) : (
        <QuantityField
          label={`Quantity of ${description} ${uom}`}
          className={classes.quantity}
          enterKeyHint="next"
          value={quantity}
          onType={onType}
        />
      )}
    </div>
  );
}
