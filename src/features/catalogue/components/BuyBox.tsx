import { Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Choice } from '@/components/Choice';
import { Money } from '@/components/Money';
import { QuantityInput } from '@/components/QuantityInput';
import { useAddToCart, useCart } from '@/features/cart';
import type { ProductSize } from '../product';
import { AddedToCart } from './AddedToCart';

export function BuyBox({ sizes }: { sizes: [ProductSize, ...ProductSize[]] }): ReactElement {
  const [uom, setUom] = useState(sizes[0].uom);
  const [quantity, setQuantity] = useState('1');
  const [isQuantityMissing, setIsQuantityMissing] = useState(false);
  const [isAdded, added] = useDisclosure();
  const addToCart = useAddToCart();
  const { data: cart } = useCart();
  const size = sizes.find((candidate) => candidate.uom === uom) ?? sizes[0];

  function changeQuantity(next: string): void {
    setQuantity(next);
    setIsQuantityMissing(false);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!quantity) return setIsQuantityMissing(true);
    if (addToCart.isPending) return;
    const item = { code: size.code, uom: size.uom, quantity: Number(quantity) };
    addToCart.mutate([item], { onSuccess: added.open });
  }

  return (
    <form onSubmit={submit}>
      <Radio.Group
        label="Size"
        value={size.uom}
        onChange={(next) => {
          setUom(next);
          changeQuantity('1');
        }}
      >
        <Stack gap="xs" mt={6}>
          {sizes.map(({ code, uom, price_sen }) => {
            const held = cart?.find((item) => item.code === code && item.uom === uom);
            return (
              <Choice key={uom} value={uom} label={uom} aside={<Money sen={price_sen} />}>
                {held && `${held.quantity} in your cart`}
              </Choice>
            );
          })}
        </Stack>
      </Radio.Group>
      <Group mt="lg" gap="sm">
        <QuantityInput
          label="Quantity"
          value={quantity}
          invalid={isQuantityMissing}
          onType={changeQuantity}
          onStep={(step) => changeQuantity(String(Number(quantity) + step))}
        />
        <Button
          type="submit"
          size="md"
          flex="1 0 auto"
          disabled={size.is_out_of_stock}
          aria-busy={addToCart.isPending}
        >
          {size.is_out_of_stock ? 'Currently Unavailable' : 'Add to cart'}
        </Button>
      </Group>
      {isQuantityMissing && (
        <Text role="alert" c="red" size="sm" mt={6}>
          Please set a quantity
        </Text>
      )}
      <AddedToCart
        opened={isAdded}
        size={size}
        quantity={addToCart.variables?.[0]?.quantity ?? 1}
        onClose={added.close}
      />
    </form>
  );
}
