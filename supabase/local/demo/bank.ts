import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

const TERMS = {
  category: 'horeca',
  price_tag: 'P_30Days',
  term: 'P_30Days',
  approved_credit_limit_sen: 1_500_000,
  approved_credit_overdue_limit_sen: 1_500_000,
};

/** Each invoice is a number, how many days old it is, and its amount. */
const PAYERS: {
  business_name: string;
  customer_code: string;
  person_in_charge: string;
  invoices: [number, number, number][];
}[] = [
  {
    business_name: 'Hotel Ibarat Permai Sdn Bhd',
    customer_code: '300-H0011',
    person_in_charge: 'Nadia Ibarat',
    invoices: [
      [7712, 24, 184_250],
      [7718, 21, 96_480],
      [7733, 17, 231_000],
      [7760, 12, 142_870],
      [7791, 8, 305_520],
    ],
  },
  {
    business_name: 'Kopitiam Andaian',
    customer_code: '300-K0012',
    person_in_charge: 'Lim Andaian Seng',
    invoices: [
      [7715, 23, 41_250],
      [7741, 16, 38_650],
      [7777, 9, 52_900],
    ],
  },
  {
    business_name: 'Bakeri Kiasan Enterprise',
    customer_code: '300-B0013',
    person_in_charge: 'Priya Kiasan',
    invoices: [
      [7721, 20, 67_340],
      [7752, 14, 28_115],
      [7785, 8, 73_900],
    ],
  },
];

/** How many days ago, the amount, and the text. */
const LINES: [number, number, string][] = [
  [4, 511_730, 'IBG CREDIT HOTEL IBARAT PERMAI S | INV-07712,18,33'],
  [4, -1_250_000, 'IBG DEBIT LADANG AYAM REKAAN | PO 5521'],
  [3, 41_250, 'DUITNOW TRSF CR KOPITIAM ANDAIAN | inv 7715'],
  [3, 188_420, 'IBG CREDIT GHL EPAYMENTS SDN BHD | eGHL SETTLEMENT'],
  [2, 38_600, 'INSTANT TRANSFER LIM ANDAIAN SENG | ayam'],
  [2, 95_455, 'DUITNOW TRSF CR BAKRI KIASAN ENT | payment'],
  [1, 50_000, 'CDM CASH DEPOSIT'],
  [1, 1218, 'HIBAH'],
];

const dayAt = (offset: number): string =>
  new Date(Date.now() + 8 * 3_600_000 + offset * 86_400_000).toISOString().slice(0, 10);

/** Three customers who pay by transfer, a statement that waits to be matched, and a post-dated cheque. */
export async function seedBank(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.admin);
  for (const { invoices, ...payer } of PAYERS) {
    const rows = invoices.map(([number, age, due_sen], line) => ({
      line,
      customer_code: payer.customer_code,
      invoice_number: `INV-0${number}`,
      invoice_date: dayAt(-age),
      due_sen,
    }));
    await sql.query('select public.create_customer($1::jsonb)', [
      JSON.stringify({ ...TERMS, ...payer }),
    ]);
    await sql.query('select public.import_invoices($1::jsonb)', [JSON.stringify(rows)]);
  }

  let balance_sen = 4_820_000;
  const lines = LINES.map(([age, amount_sen, text]) => ({
    date: dayAt(-age),
    amount_sen,
    text,
    balance_sen: (balance_sen += amount_sen),
  }));
  await sql.query(
    `select public.load_bank_statement(public.save_bank_account('{"name": "Bank Contoh current"}'), $1::jsonb, 'statement.csv')`,
    [JSON.stringify(lines)],
  );
  await sql.query(
    `select public.hold_cheque(customer_id, total_sen, 'BCB 204517', $1::date, array[order_number])
     from public.invoices where invoice_number = 'INV-07791'`,
    [dayAt(14)],
  );
}
