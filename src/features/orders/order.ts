import type { Party } from '@/components/PrintSheet';
import type { ViewRow } from '@/lib/rows';

export interface ShipTo {
  outlet_name: string;
  address: string;
  person_in_charge: string;
  phone_number: string;
}

export interface Buyer extends Party {
  phone_number: string | null;
  customer_code: string | null;
}

export interface Seller extends Party {
  email: string;
  phone_numbers: string[];
  bank_name: string;
  bank_account_name: string;
  bank_account_number: string;
}

type Optional =
  | 'processing_date'
  | 'delivery_date'
  | 'fulfilment_status'
  | 'cart_id'
  | 'shipping_address_id'
  | 'po_reference'
  | 'note'
  | 'term'
  | 'term_description'
  | 'placed_by_email'
  | 'original_total_sen';

export type Order = Omit<ViewRow<'orders_view', Optional>, 'ship_to' | 'buyer' | 'seller'> & {
  /** Null for a pick-up. */
  ship_to: ShipTo | null;
  buyer: Buyer;
  seller: Seller;
};

export type OrderLine = ViewRow<'order_lines_view', 'code' | 'uom'>;

export type OrderWithLines = Order & { lines: OrderLine[] };

export type OrderInFull = OrderWithLines & { balance: ViewRow<'invoice_balances_view'> };

/** An invoice from earlier books, which has a balance but no lines or delivery. */
export const isImported = ({ origin }: Order): boolean => origin === 'imported';

export function stepsOf({ ship_to }: Order): string[] {
  return ['received', 'packed', ship_to ? 'out-for-delivery' : 'ready-for-pick-up', 'completed'];
}

/** Only for showing. The database works every amount out again. */
export function totalDue(orders: Order[]): number {
  return orders.reduce((sum, order) => sum + order.due_sen, 0);
}

export function invoiceLabel({ invoice_number }: { invoice_number: string }): string {
  return `#${invoice_number}`;
}

export function titleOf(order: Order): string {
  return `${isImported(order) ? 'Invoice' : 'Order'} ${invoiceLabel(order)}`;
}
