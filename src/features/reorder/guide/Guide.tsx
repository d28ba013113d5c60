import { Button, Text } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { readAmount, useAddToCart, WeighedNote, WEIGHT_WANTED } from '@/features/cart';
import { keepDraft, readDraft, type Draft } from '@/lib/drafts';
import { toast } from '@/lib/toast';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { plainWeight } from '@/lib/weights';
import { countOf } from '@/lib/words';
import { ActionBar } from '@/components/ActionBar';
import { GuideRow } from './GuideRow';
import type { GuideItem } from './queries';
import { useOneOutlet } from './use-one-outlet';

// A kept count must not come back as a weight if the size has become loose since.
const keyOf = ({ code, uom, is_loose }: GuideItem): string =>
  `${code} ${uom}${is_loose ? ' in kg' : ''}`;
const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

function lastAmount({ is_loose, last_grams, last_quantity }: GuideItem): string {
  if (!is_loose) return String(last_quantity ?? '');
  return last_grams ? plainWeight(last_grams) : '';
}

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
  const typedFor = (item: GuideItem): string => quantities[keyOf(item)] ?? '';
  const wanted = inStock.flatMap((item) => {
    const amount = readAmount(item, typedFor(item));
    return amount ? { code: item.code, uom: item.uom, ...amount } : [];
  });
  // Nothing, or a nought, is no mistake: it is not wanted.
  const misread = inStock.filter(
    (item) => /[^0.,\s]/.test(typedFor(item)) && !readAmount(item, typedFor(item)),
  );
  useLeaveGuard(() => wanted.length > 0, { isDrafted: true });

  function change(next: Draft): void {
    setQuantities(next);
    keepDraft(draftKey, next);
  }

  async function fillCart(): Promise<void> {
    if (misread[0]) return toast.warning(`${misread[0].description}: ${WEIGHT_WANTED}`);
    if (!(await outlet.mayAdd())) return;
    addToCart.mutate(wanted, {
      onSuccess({ cart_id }) {
        outlet.noteAdded(cart_id);
        change({});
        onAdded();
      },
    });
  }

  const lastQuantities = Object.fromEntries(inStock.map((item) => [keyOf(item), lastAmount(item)]));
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
              quantity={typedFor(item)}
              isInvalid={misread.includes(item)}
              onType={(typed) => change({ ...quantities, [keyOf(item)]: typed })}
            />
          ))}
        </div>
        {items.some((item) => item.nominal_grams) && <WeighedNote />}
      </Panel>
      <ActionBar>
        <Text role="status">{countOf(wanted.length, 'item')}</Text>
        <Button
          size="md"
          disabled={wanted.length + misread.length === 0}
          loading={outlet.isChecking || addToCart.isPending}
          onClick={() => void fillCart()}
        >
          Add to cart
        </Button>
      </ActionBar>
    </>
  );
}
