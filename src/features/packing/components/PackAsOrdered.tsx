import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { confirm } from '@/components/confirm';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { usePackAsOrdered } from '../finishing';
import { isShort, type WorkOrder } from '../worksheet';

export const needsPacker = (order: WorkOrder): boolean =>
  order.has_weighed_lines || order.lines.some(isShort);

export function PackAsOrdered({ orders }: { orders: WorkOrder[] }): ReactNode {
  const pack = usePackAsOrdered();
  const plain = orders.filter((order) => !needsPacker(order));
  const weighed = orders.filter((order) => order.has_weighed_lines).length;
  const short = orders.length - plain.length - weighed;

  async function ask(): Promise<void> {
    const text = (
      <>
        <Text>{countOf(plain.length, 'order')} will be marked as packed in full.</Text>
        {weighed > 0 && <Text>Left out: {countOf(weighed, 'order')} with goods to weigh.</Text>}
        {short > 0 && <Text>Left out: {countOf(short, 'order')} with a shortage noted.</Text>}
      </>
    );
    const confirmLabel = `Pack ${countOf(plain.length, 'order')}`;
    if (!(await confirm({ title: 'Pack all as ordered?', text, confirmLabel }))) return;
    // Not the callback of `mutate`, which is dropped when this button goes with the last order.
    const packed = await pack.mutateAsync(plain).catch(() => undefined);
    if (packed !== undefined) toast.success(`${countOf(packed, 'order')} packed as ordered.`);
  }

  return (
    plain.length > 0 && (
      <Button
        size="lg"
        px="sm"
        flex="auto"
        variant="default"
        loading={pack.isPending}
        onClick={ask}
      >
        Pack all as ordered
      </Button>
    )
  );
}
