import { Checkbox, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { useAddresses } from '@/features/addresses';
import { useProfile } from '@/features/auth';
import type { Order } from '@/features/orders';
import { formatDay } from '@/lib/dates';
import { useDeliveryDays } from '../queries';
import type { ChangeForm } from './use-change-form';

/** The order's own address and day stay on offer, even where a new order could not have them. */
export function ChangedDetails({ order, form }: { order: Order; form: ChangeForm }): ReactElement {
  const addresses = useAddresses(order.customer_id).data ?? [];
  const offered = useDeliveryDays().data?.map(({ delivery_date }) => delivery_date) ?? [];
  const days = [...new Set([order.delivery_date ?? [], form.delivery_date, offered].flat())].sort();
  const places = new Map([
    [order.shipping_address_id ?? '', order.ship_to?.outlet_name ?? ''],
    ...addresses
      .filter(({ is_deliverable }) => is_deliverable)
      .map(({ address_id, outlet_name }) => [address_id, outlet_name] as const),
  ]);
  if (!useProfile().outlet_ids) places.set('', 'Pick up from our office');
  return (
    <Panel title="Delivery, reference and note">
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label="Deliver to"
            data={[...places].map(([value, label]) => ({ value, label }))}
            value={form.shipping_address_id ?? ''}
            onChange={({ currentTarget }) =>
              form.change({ shipping_address_id: currentTarget.value || null })
            }
          />
          <NativeSelect
            label={form.shipping_address_id ? 'Delivery day' : 'Pick-up day'}
            data={days.map((day) => ({ value: day, label: formatDay(day) }))}
            value={form.delivery_date}
            onChange={({ currentTarget }) => form.change({ delivery_date: currentTarget.value })}
          />
        </SimpleGrid>
        <TextInput
          label="Purchase-order reference (optional)"
          maxLength={50}
          value={form.po_reference}
          onChange={({ currentTarget }) => form.change({ po_reference: currentTarget.value })}
        />
        <Textarea
          label="Note (optional)"
          maxLength={500}
          rows={2}
          value={form.note}
          onChange={({ currentTarget }) => form.change({ note: currentTarget.value })}
        />
        {form.allows_substitutes !== null && (
          <Checkbox
            label="Substitutes are welcome"
            checked={form.allows_substitutes}
            onChange={({ currentTarget }) =>
              form.change({ allows_substitutes: currentTarget.checked })
            }
          />
        )}
      </Stack>
    </Panel>
  );
}
