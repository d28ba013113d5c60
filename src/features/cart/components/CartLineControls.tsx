import { ActionIcon } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { QuantityInput } from '@/components/QuantityInput';
import { toast } from '@/lib/toast';
import { useChangeCart, type CartItem } from '../queries';

interface Props {
  item: CartItem;
  onRemove: () => void;
}

export function CartLineControls({ item, onRemove }: Props): ReactElement {
  const { code, uom, description, quantity } = item;
  const { mutate: change } = useChangeCart();
  const [typed, setTyped] = useState<string | null>(null);

  function commit(): void {
    if (typed === '') toast.warning('Please set a quantity');
    else if (typed !== null) change({ code, uom, quantity: Number(typed) });
    setTyped(null);
  }

  return (
    <>
      <QuantityInput
        label={`Quantity of ${description} ${uom}`}
        value={typed ?? String(quantity)}
        onType={setTyped}
        onCommit={commit}
        onStep={(step) => change({ code, uom, step })}
      />
      <ActionIcon
        variant="subtle"
        color="gray"
        size={42}
        aria-label={`Remove ${description} ${uom}`}

        onClick={() => {
          change({ code, uom, quantity: 0 });
          onRemove();
        }}
      >
        <IconTrash size={19} stroke={1.6} />
      </ActionIcon>
    </>
  );
}
