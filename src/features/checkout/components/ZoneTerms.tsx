import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useZones } from '@/features/addresses';
import { WEEKDAYS } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import type { CheckoutForm } from '../use-checkout-form';

/** Says why only some days are offered, and how to avoid the fee. */
export function ZoneTerms({ form }: { form: CheckoutForm }): ReactNode {
  const address = form.addresses.data?.find(({ address_id }) => address_id === form.zonedAddressId);
  const zone = useZones(address !== undefined).data?.find(
    ({ name }) => name === address?.zone_name,
  );
  if (!address || !zone) return null;
  const { weekdays, delivery_fee_sen: fee, free_from_sen: freeFrom } = zone;
  return (
    <Text size="sm" c="dimmed">
      We deliver to {address.outlet_name} on{' '}
      {listOf(weekdays.map((day) => `${WEEKDAYS[day - 1]}s`))}.
      {Boolean(fee) &&
        ` Delivery is ${formatMoney(fee)}${freeFrom === null ? '' : `, or free for goods of ${formatMoney(freeFrom)} or more`}.`}
    </Text>
  );
}
