import { Stack, Switch } from '@mantine/core';
import type { ReactElement } from 'react';
import { editOf } from '@/components/form/edits';
import { Panel } from '@/components/Panel';
import { useChangeProduct, type Product } from '../queries';

const SWITCHES = [
  { name: 'is_active', label: 'Active', description: 'An inactive product leaves the market.' },
  {
    name: 'is_out_of_stock',
    label: 'Out of stock',
    description: 'Customers see it but cannot order it.',
  },
] as const;

export function AvailabilityPanel({ product }: { product: Product }): ReactElement {
  const change = useChangeProduct(product.code);
  const shown = { ...product, ...(change.isPending && change.variables.changes) };
  return (
    <Panel title="Availability">
      <Stack gap="sm">
        {SWITCHES.map(({ name, ...texts }) => (
          <Switch
            key={name}
            {...texts}
            checked={shown[name]}
            onChange={({ currentTarget }) =>
              change.mutate(editOf({ [name]: currentTarget.checked }, product))
            }
          />
        ))}
      </Stack>
    </Panel>
  );
}
