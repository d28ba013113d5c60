import { formatTimeOfDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import type { ShopSettings } from './shop-settings';

function deliveryFee({ minimum_order_quantity, delivery_fee_sen }: ShopSettings): string {
  const fee = formatMoney(delivery_fee_sen);
  return minimum_order_quantity > 0
    ? `Delivery is free for orders of ${minimum_order_quantity} units or more. A smaller order carries a fee of ${fee}, shown at checkout and on the invoice.`
    : `Delivery is free at present. If we set a minimum order quantity, a smaller order will carry a fee of ${fee}, shown at checkout before you confirm.`;
}

/** Puts the settings in place of their names, so that the two never disagree. A line that names an empty one goes. */
export function fillIn(text: string, shop: ShopSettings): string {
  const values: Record<string, string> = {
    company: shop.company_name,
    address: shop.address,
    'cut-off time': formatTimeOfDay(shop.cut_off_time),
    'delivery area': shop.delivery_area,
    'delivery fee': deliveryFee(shop),
  };
  const names = new RegExp(`\\{(${Object.keys(values).join('|')})\\}`, 'g');
  return text
    .split('\n')
    .filter((line) => [...line.matchAll(names)].every(([, name]) => values[name!]))
    .map((line) => line.replace(names, (_, name: string) => values[name]!))
    .join('\n');
}
