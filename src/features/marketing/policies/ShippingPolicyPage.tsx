import type { ReactElement } from 'react';
import type { ShopSettings } from '@/features/settings';
import { formatTimeOfDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { PolicyPage } from './PolicyPage';

const sections = (shop: ShopSettings): Record<string, string[]> => ({
  Processing: [
    `Our working days are Monday to Saturday, excluding public holidays. An order placed before ${formatTimeOfDay(shop.cut_off_time)} on a working day is processed that day. Any other is processed on the next working day.`,
  ],
  Delivery: [
    `We deliver within two working days of processing, in ${shop.delivery_area} only. Checkout shows both days before you confirm.`,
    'Delivery is for HORECA accounts, to addresses that we have approved. A new or changed address is reviewed before it can be used. Please have someone there to receive the goods and freeze them.',
  ],
  'Delivery fee': [
    shop.minimum_order_quantity > 0
      ? `Delivery is free for orders of ${shop.minimum_order_quantity} units or more. A smaller order carries a fee of ${formatMoney(shop.delivery_fee_sen)}, shown at checkout and on the invoice.`
      : `Delivery is free at present. If we set a minimum order quantity, a smaller order will carry a fee of ${formatMoney(shop.delivery_fee_sen)}, shown at checkout before you confirm.`,
  ],
  'Picking up': [
    `Any customer may pick an order up from our office during opening hours, and retail orders are always picked up.`,
    ...(shop.address ? [`Our office is at ${shop.address}.`] : []),
  ],
  'Stock and delays': [
    'An item that is out of stock is left out of your order and stays in your cart. If something is short after you have ordered, or a delivery will be late, we will tell you and credit whatever we cannot supply.',
  ],
});

export default function ShippingPolicyPage(): ReactElement {
  return (
    <PolicyPage
      title="Shipping and Fulfilment Policy"
      summary="When orders are processed, where we deliver, and what it costs."
      sections={sections}
    />
  );
}
