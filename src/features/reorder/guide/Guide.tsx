import { Button, Text } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { useAddToCart } from '@/features/cart';
import { keepDraft, readDraft, type Draft } from '@/lib/drafts';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { countOf } from '@/lib/words';
import { ActionBar } from '@/components/ActionBar';
import { GuideRow } from './GuideRow';
import type { GuideItem } from './queries';
import { useOneOutlet } from './use-one-outlet';

const keyOf = ({ code, uom }: GuideItem): string => `${code} ${uom}`;
const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

function moveBetweenFields(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const fields = [...event.currentTarget.querySelectorAll('input')];
  const index = fields.indexOf(event.target as HTMLInputElement);
  if (!step || index < 0) return;
  event.preventDefault();
  fields[index + step]?.focus();
}

interface Props {
  items: GuideItem[];
  addressId?: string;
  draftKey: string;
  onAdded: () => void;
}

export function Guide({ items, addressId, draftKey, onAdded }: Props): ReactElement {
  const outlet = useOneOutlet(addressId);
  const addToCart = useAddToCart();
  const [quantities, setQuantities] = useState(() => readDraft(draftKey) ?? {});
  const inStock = items.filter((item) => !item.is_out_of_stock);
  const wanted = inStock
    .map((item) => ({
      code: item.code,
      uom: item.uom,
      quantity: Number(quantities[keyOf(item)] ?? 0),
    }))
    .filter(({ quantity }) => quantity);
  useLeaveGuard(() => wanted.length > 0, { isDrafted: true });

  function change(next: Draft): void {
    setQuantities(next);
    keepDraft(draftKey, next);
  }

  async function fillCart(): Promise<void> {
    if (!(await outlet.mayAdd())) return;
    addToCart.mutate(wanted, {
      onSuccess({ cart_id }) {
        outlet.noteAdded(cart_id);
        change({});
        onAdded();
      },
    });
  }

  const lastQuantities = Object.fromEntries(
    inStock.map((item) => [keyOf(item), String(item.last_quantity ?? '')]),
  );
  const shortcut = (
    <Button variant="light" onClick={() => change(wanted.length ? {} : lastQuantities)}>
      {wanted.length ? 'Clear all' : 'Use last quantities'}
    </Button>
  );
  return (
    <>
      <Panel title="Most ordered first" action={shortcut}>
        <div role="list" onKeyDown={moveBetweenFields}>
          {items.map((item) => (
            <GuideRow
              key={keyOf(item)}
              item={item}
              quantity={quantities[keyOf(item)] ?? ''}
              onType={(typed) => change({ ...quantities, [keyOf(item)]: typed })}
            />
          ))}
        </div>
      </Panel>
      <ActionBar>
        <Text role="status">{countOf(wanted.length, 'item')}</Text>
        <Button
          size="md"
          disabled={wanted.length === 0}
          loading={outlet.isChecking || addToCart.isPending}
          onClick={() => void fillCart()}
        >
          Add to cart
        </Button>
      </ActionBar>
    </>
  );
}
