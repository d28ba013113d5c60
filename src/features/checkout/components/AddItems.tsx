import { Button, Group, Stack } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Notice } from '@/components/Notice';
import { OutletGuide, QuickOrder } from '@/features/reorder';

const WAYS = [
  { value: 'paste', label: 'Paste or type' },
  { value: 'guide', label: 'Order guide' },
];

const NO_HISTORY = (
  <Notice
    icon={IconListCheck}
    title="This customer's guide is still empty"
    text="What it orders here turns up in it."
  />
);

interface Props {
  addressId: string | undefined;
  onAdded: () => void;
}

export function AddItems({ addressId, onAdded }: Props): ReactElement {
  const [way, setWay] = useState('paste');
  return (
    <Stack gap="xs">
      <Group role="group" aria-label="Add items by" gap={4}>
        {WAYS.map(({ value, label }) => (
          <Button
            key={value}
            variant={value === way ? 'filled' : 'subtle'}
            aria-pressed={value === way}
            onClick={() => setWay(value)}
          >
            {label}
          </Button>
        ))}
      </Group>
      {way === 'paste' ? (
        <QuickOrder label="The customer's message" isCompact onAdded={onAdded} />
      ) : (
        <OutletGuide
          addressId={addressId}
          empty={NO_HISTORY}
          onAdded={() => {
            // The guide is long, and would keep the order out of view.
            setWay('paste');
            onAdded();
          }}
        />
      )}
    </Stack>
  );
}
