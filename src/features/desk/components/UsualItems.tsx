import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Panel } from '@/components/Panel';
import { newRow, withMore, type Size } from '../draft';
import { focusField } from '../keys';
import type { Editor } from '../use-drafts';
import { lastBought } from './SizeOption';

/** What to ask after: the customer's usual items that are not on the order yet. */
export function UsualItems({
  sizes,
  editor: { draft, change },
}: {
  sizes: Size[];
  editor: Editor;
}): ReactNode {
  const missing = sizes.filter(
    ({ code, uom }) =>
      !draft.rows.some(({ item }) => item.chosen?.code === code && item.chosen?.uom === uom),
  );

  function add(chosen: Size): void {
    const row = newRow({ item: { text: chosen.description, chosen } });
    flushSync(() => change(({ rows }) => ({ rows: withMore(rows, [row]) })));
    focusField(`amount ${row.id}`);
  }

  if (missing.length === 0) return null;
  return (
    <Panel title="They usually buy">
      <Group gap={6}>
        {missing.slice(0, 12).map((size) => (
          <Button
            key={`${size.code} ${size.uom}`}
            variant="default"
            size="xs"
            fw={500}
            title={lastBought(size)}
            disabled={size.is_out_of_stock}
            onClick={() => add(size)}
          >
            {size.description} · {size.uom}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}
