// A board as `get_board` gives it.

export interface Run {
  id: number;
  name: string;
  driver_id: string | null;
  driver_name: string | null;
}

export interface BoardOrder {
  order_number: number;
  label: string;
  status: string;
  delivery_date: string;
  run_id: number | null;
  stop_number: number | null;
  customer_name: string;
  address_id: string;
  outlet_name: string;
  address: string;
  receiving_hours: string | null;
  delivery_instructions: string | null;
  asks_temperature: boolean;
  note: string | null;
  /** Why it could not be delivered, until it is placed again. */
  returned_reason: string | null;
}

export interface Board {
  day: string;
  holiday: string | null;
  runs: Run[];
  drivers: { id: string; name: string }[];
  /** In the order of their stops. */
  orders: BoardOrder[];
  /** Goods of a claim, to be brought back from an address. */
  collections: { claim_id: number; address_id: string; goods: string }[];
}

/** An address with its orders. What is said of the place comes from the first of them. */
export interface Stop extends BoardOrder {
  orders: BoardOrder[];
  toCollect: string[];
}

export function stopsOf(orders: BoardOrder[], { collections }: Board): Stop[] {
  const stops = new Map<string, Stop>();
  for (const order of orders) {
    const stop = stops.get(order.address_id) ?? {
      ...order,
      orders: [],
      toCollect: collections.flatMap((due) =>
        due.address_id === order.address_id ? due.goods : [],
      ),
    };
    stop.orders.push(order);
    stops.set(order.address_id, stop);
  }
  return [...stops.values()];
}

export const placeOf = ({ customer_name, outlet_name }: BoardOrder): string =>
  outlet_name === customer_name ? customer_name : `${customer_name}, ${outlet_name}`;

export const numbersOf = (orders: BoardOrder[]): number[] =>
  orders.map(({ order_number }) => order_number);

export const canMove = ({ status }: BoardOrder): boolean => status !== 'completed';
