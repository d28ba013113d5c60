import { Alert, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { formatDateTime, formatDay } from '@/lib/dates';
import { countOf } from '@/lib/words';
import { dayChange } from '../shown';
import type { CheckoutForm } from '../use-checkout-form';

function timeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 48 * 60) return countOf(Math.floor(minutes / (24 * 60)), 'day');
  if (minutes < 60) return minutes ? countOf(minutes, 'minute') : 'under a minute';
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function DayChoice({ form }: { form: CheckoutForm }): ReactNode {
  return (
    <Loaded query={form.days} skeleton={<SkeletonRows count={1} height={88} />}>
      {(days) => (
        <>
          {form.lostDay && form.day && (
            <Alert color="turmeric" title="The day has moved">
              {dayChange(form.lostDay, form.day.delivery_date)}
            </Alert>
          )}
          <NativeSelect
            label={form.isDelivery ? 'Delivery day' : 'Pick-up day'}
            description={
              form.day &&
              `Order within ${timeLeft(form.day.seconds_left)}, by ${formatDateTime(form.day.cut_off_at)}.`
            }
            inputWrapperOrder={['label', 'input', 'description']}
            data={days.map(({ delivery_date }, index) => ({
              value: delivery_date,
              label: `${formatDay(delivery_date)}${index ? '' : ' (earliest)'}`,
            }))}
            value={form.day?.delivery_date}
            onChange={({ currentTarget }) => form.change({ deliveryDate: currentTarget.value })}
          />
        </>
      )}
    </Loaded>
  );
}
