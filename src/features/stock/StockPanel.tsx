import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { Figures } from '@/components/Facts';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { shownFigure } from './figures';
import { useSetStock, useStock } from './queries';

export function StockPanel({ code }: { code: string }): ReactElement {
  const setStock = useSetStock();

  async function askToStop(): Promise<void> {
    const text =
      'Its figures are forgotten, and any quantity can be ordered until it is counted again.';
    if (
      await confirm({
        title: 'Stop tracking its stock?',
        text,
        confirmLabel: 'Stop tracking',
        isDestructive: true,
      })
    )
      setStock.mutate([{ code, quantity: null }]);
  }

  return (
    <Panel title="Stock">
      <Loaded query={useStock(code)} skeleton={<SkeletonRows count={1} />}>
        {(stock) => (
          <Stack gap="xs">
            {stock?.counted_at && (
              <Figures
                facts={[
                  ['On the shelf', shownFigure(stock.on_shelf)],
                  ['Ordered, not packed', shownFigure(stock.ordered)],
                  ['Available', `${shownFigure(stock.available)} ${stock.unit}`],
                ]}
              />
            )}
            <Text size="sm" c="dimmed">
              {stock?.counted_at
                ? `Counted ${formatDateTime(stock.counted_at)}.`
                : 'It is not tracked until it is counted.'}
            </Text>
            <Group gap="xs">
              <Button
                component={Link}
                to={`${paths.stock()}?q=${encodeURIComponent(code)}`}
                variant="default"
              >
                Count it
              </Button>
              {stock?.is_tracked && (
                <Button variant="subtle" color="red" onClick={() => void askToStop()}>
                  Stop tracking
                </Button>
              )}
            </Group>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
