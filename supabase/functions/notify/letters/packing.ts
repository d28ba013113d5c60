import { formatWeight } from '../../../../src/lib/weights.ts';
import { ringgit } from '../../_shared/money.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Letters } from './common.ts';
import { whatIsDue } from './ledger.ts';

/** A line that was weighed or short, or a substitute, beside what was ordered. */
interface Change {
  description: string;
  uom: string;
  quantity: number;
  grams: number | null;
  price_per_kg_sen: number | null;
  is_loose: boolean;
  line_total_sen: number;
  short_quantity: number;
  short_grams: number;
  replaces_line: number | null;
  ordered_description: string;
}

interface Packing {
  order_number: number;
  label: string;
  /** What the order was called before it had an invoice. */
  ordered_as: string | null;
  invoice_number: string | null;
  is_newly_invoiced: boolean;
  delivery_date: string;
  is_pick_up: boolean;
  changes: Change[];
  ordered_total_sen: number;
  total_sen: number;
  due_date: string;
  due_sen: number;
  in_credit_sen: number;
  credit_note: string | null;
  debit_note: string | null;
}

const isShort = (line: Change): boolean => line.short_quantity + line.short_grams > 0;
const isSubstitute = (line: Change): boolean => line.replaces_line !== null;

function describe(line: Change): string {
  const { description, uom, quantity, grams, price_per_kg_sen, is_loose } = line;
  if (quantity === 0) return `${description}, not supplied`;
  const weighed = grams && `${formatWeight(grams)} at ${ringgit(price_per_kg_sen ?? 0)}/kg`;
  return present(
    is_loose ? description : `${quantity} × ${description} (${uom})`,
    weighed,
    isShort(line) && `${is_loose ? formatWeight(line.short_grams) : line.short_quantity} short`,
    isSubstitute(line) && `in place of ${line.ordered_description}`,
  ).join(', ');
}

function whatChanged({ changes }: Packing): string {
  if (changes.some(isSubstitute)) {
    return 'We are sorry: we did not have everything, and have sent a substitute where shown below.';
  }
  if (changes.some(isShort)) {
    return 'We are sorry: we did not have everything. You are not charged for what is short.';
  }
  return changes.length > 0 ? 'Its weights are below.' : 'Everything is as you ordered it.';
}

function whatIsOwed(mail: Packing): string[] {
  const { invoice_number, credit_note, debit_note, due_sen, in_credit_sen } = mail;
  if (!invoice_number) return ['We will invoice it when it is handed over.'];
  return present(
    mail.is_newly_invoiced && `Its invoice is ${invoice_number}.`,
    credit_note && `Credit note ${credit_note} takes the shortfall off ${invoice_number}.`,
    debit_note && `Debit note ${debit_note} charges for what was sent instead.`,
    (debit_note && due_sen > 0 ? 'On the invoice and the debit note together, ' : '') +
      whatIsDue(due_sen, mail.due_date),
    in_credit_sen > 0 &&
      `You have ${ringgit(in_credit_sen)} of credit on your account, which pays towards your next order.`,
  );
}

export const PACKING_LETTERS: Letters<{ 'order-packed': Packing }> = {
  'order-packed': (mail) => ({
    subject: `Order ${mail.ordered_as ?? mail.label} packed${mail.changes.some(isShort) ? ', with changes' : ''}`,
    paragraphs: [
      `The order for ${nameOf(mail)} is packed, for ${mail.is_pick_up ? 'pick-up' : 'delivery'} by ${day(mail.delivery_date)}. ${whatChanged(mail)}`,
      whatIsOwed(mail).join(' '),
    ],
    rows: present<[string, string]>(
      ...mail.changes.map((line): [string, string] => [
        describe(line),
        ringgit(line.line_total_sen),
      ]),
      mail.ordered_total_sen !== mail.total_sen && [
        'Whole order, as ordered',
        ringgit(mail.ordered_total_sen),
      ],
      ['Whole order, as packed', ringgit(mail.total_sen)],
    ),
    action: { label: 'See the order', path: `/orders/${mail.order_number}` },
    hasDocuments: mail.is_newly_invoiced || Boolean(mail.credit_note ?? mail.debit_note),
  }),
};
