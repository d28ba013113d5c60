export type Method = 'cash' | 'cheque' | 'bank-transfer';

/** The prices are there only where the driver collects. */
export interface Line {
  line_number: number;
  description: string;
  uom: string;
  quantity: number;
  grams: number | null;
  is_loose: boolean;
  price_sen?: number;
  price_per_kg_sen?: number | null;
  line_total_sen?: number;
}

/** What has been recorded at a door, in short. */
export interface Outcome {
  outcome: 'delivered' | 'failed';
  reason: string | null;
  receiver_name: string | null;
  payment_method: Method | null;
  payment_sen: number | null;
  conflict?: string | null;
}

export interface Stop {
  order_number: number;
  label: string;
  status: string;
  business_name: string;
  ship_to: Record<'outlet_name' | 'address' | 'person_in_charge' | 'phone_number', string>;
  note: string | null;
  receiving_hours: string | null;
  instructions: string | null;
  asks_temperature: boolean;
  /** Refused goods are then claimed, and not left off the invoice. */
  is_invoiced: boolean;
  to_collect_sen: number;
  lines: Line[];
  collections: { claim_id: number; goods: string }[];
  report: Outcome | null;
}

export interface Run {
  id: number;
  day: string;
  name: string;
  stops: Stop[];
}

export interface Refusal {
  line_number: number;
  quantity?: number;
  grams?: number;
  reason: string;
}

/** The argument of record_stop, but for the paths of its pictures. */
export interface Report {
  run_id: number;
  order_number: number;
  outcome: Outcome['outcome'];
  happened_at: string;
  note?: string;
  reason?: string;
  receiver_name?: string;
  temperature_tenths?: number;
  refused?: Refusal[];
  collected?: number[];
  payment?: { method: Method; amount_sen: number; reference?: string };
}

/** A report on the phone, with its pictures as data URLs. */
export interface UnsentStop {
  title: string;
  report: Report;
  signature?: string;
  photo?: string;
}

export const outcomeOf = ({ outcome, reason, receiver_name, payment }: Report): Outcome => ({
  outcome,
  reason: reason ?? null,
  receiver_name: receiver_name ?? null,
  payment_method: payment?.method ?? null,
  payment_sen: payment?.amount_sen ?? null,
});

export const isOpen = ({ report, status }: Stop): boolean =>
  report === null && status !== 'completed' && status !== 'cancelled';
