import type { Fields } from '../../functions/_shared/eghl/protocol.ts';
import type { Sql } from '../backend/database.ts';

export interface Transaction {
  sale: Fields;
  /** Null until the buyer has chosen. */
  result: Fields | null;
}

export interface Transactions {
  /** False when the payment id has been used before. */
  open(sale: Fields): Promise<boolean>;
  find(paymentId: string | undefined): Promise<Transaction | undefined>;
  /** The sales that were left pending, the latest first. */
  pending(): Promise<Fields[]>;
  /** Changes nothing once a result other than pending is in. */
  decide(paymentId: string | undefined, result: Fields): Promise<void>;
}

/** The sandbox's own records, kept apart from the shop's tables so that they survive a restart. */
export async function openTransactions(sql: Sql): Promise<Transactions> {
  await sql.script(`
    create table if not exists bekal_local.gateway (payment_id text primary key, sale jsonb, result jsonb)`);
  return {
    async open(sale) {
      const added = await sql.query(
        'insert into bekal_local.gateway values ($1, $2::jsonb) on conflict do nothing returning 1',
        [sale.PaymentID ?? '', JSON.stringify(sale)],
      );
      return added.length > 0;
    },
    async find(paymentId = '') {
      return (
        await sql.query<Transaction>(
          'select sale, result from bekal_local.gateway where payment_id = $1',
          [paymentId],
        )
      )[0];
    },
    async pending() {
      const rows = await sql.query<Transaction>(
        "select sale from bekal_local.gateway where result ->> 'TxnStatus' = '2' order by payment_id desc limit 50",
      );
      return rows.map(({ sale }) => sale);
    },
    async decide(paymentId = '', result) {
      await sql.query(
        `update bekal_local.gateway set result = $2::jsonb
         where payment_id = $1 and coalesce(result ->> 'TxnStatus', '2') = '2'`,
        [paymentId, JSON.stringify(result)],
      );
    },
  };
}
