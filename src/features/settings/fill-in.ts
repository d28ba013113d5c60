import { formatTimeOfDay, WEEKDAYS } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import type { ShopSettings } from './shop-settings';

function deliveryFee({ minimum_order_quantity, delivery_fee_sen }: ShopSettings): string {
  const fee = formatMoney(delivery_fee_sen);
  return minimum_order_quantity > 0
    ? `Delivery is free for orders of ${minimum_order_quantity} units or more. A smaller order carries a fee of ${fee}, shown at checkout and on the invoice.`
    : `Delivery is free at present. If we set a minimum order quantity, a smaller order will carry a fee of ${fee}, shown at checkout before you confirm.`;
}

function workingDays({ working_weekdays: days }: ShopSettings): string {
  const names = days.map((day) => WEEKDAYS[day - 1] ?? '');
  const isRun = days.length > 2 && days.every((day, index) => day - index === days[0]);
  return isRun ? `${names[0]} to ${names.at(-1)}` : listOf(names);
}

const LEAD_TIMES = ['the day', 'one working day'].concat(
  ['two', 'three', 'four', 'five', 'six', 'seven'].map((count) => `${count} working days`),
);

/** The usual cap is known to customers by this figure. */
const largestOrder = ({ order_cap_sen }: ShopSettings): string =>
  order_cap_sen === 1_000_000 ? 'RM9,999' : formatMoney(order_cap_sen);

/** Puts the settings in place of their names, so that the two never disagree. A line that names an empty one goes. */
export function fillIn(text: string, shop: ShopSettings): string {
  const values: Record<string, string> = {
    company: shop.company_name,
    address: shop.address,
    'cut-off time': formatTimeOfDay(shop.cut_off_time),
    'delivery area': shop.delivery_area,
    'delivery fee': deliveryFee(shop),
    'working days': workingDays(shop),
    'lead time': LEAD_TIMES[shop.lead_days] ?? '',
    'largest order': largestOrder(shop),
  };
  const names = new RegExp(`\\{(${Object.keys(values).join('|')})\\}`, 'g');
  return text
    .split('\n')
    .filter((line) => [...line.matchAll(names)].every(([, name]) => values[name!]))
    .map((line) => line.replace(names, (_, name: string) => values[name]!))
    .join('\n');
}
