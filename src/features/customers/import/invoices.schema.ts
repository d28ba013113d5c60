import {
  code,
  day,
  sen,
  type FileRow,
  type FileSchema,
  type Problem,
} from '../../file-import/schema/index.ts';

/** An open invoice, or with a negative balance an unused credit. */
export interface InvoiceValues {
  customer_code: string;
  invoice_number: string;
  invoice_date: string;
  due_date: string | null;
  amount_sen: number | null;
  due_sen: number;
}

type Row = FileRow<InvoiceValues>;

const amount = sen(-1_000_000_000, 1_000_000_000, 'within RM10,000,000.00');

const columns: FileSchema<InvoiceValues>['columns'] = {
  customer_code: {
    label: 'Customer code',
    headings: ['CODE', 'Customer code', 'Debtor code', 'Account code', 'Kod'],
    isRequired: true,
    read: code(20),
  },
  invoice_number: {
    label: 'Number',
    headings: [
      'DOCNO',
      'Document number',
      'Document no',
      'Invoice number',
      'Invoice no',
      'Invoice',
    ],
    isRequired: true,
    read: code(30),
  },
  invoice_date: {
    label: 'Date',
    headings: ['DOCDATE', 'Document date', 'Invoice date', 'Date', 'Tarikh'],
    isRequired: true,
    read: day,
  },
  due_date: { label: 'Due date', headings: ['DUEDATE', 'Due on'], read: day },
  amount_sen: {
    label: 'Original amount',
    headings: ['DOCAMT', 'Document amount', 'Invoice amount', 'Amount'],
    read: amount,
  },
  due_sen: {
    label: 'Outstanding',
    headings: ['OUTSTANDING', 'Outstanding amount', 'Balance', 'Amount due', 'Baki'],
    isRequired: true,
    read: amount,
  },
};

/** Why a row that can be read may still not mean what it says. */
function doubtAbout(row: Row): string | undefined {
  const { invoice_number, invoice_date, due_date, amount_sen, due_sen } = row;
  if (due_date && due_date < invoice_date) return 'is due before its date. Dates are day first.';
  if (due_sen > 0 && /^(CN|OR)[^A-Z]/i.test(invoice_number)) {
    return 'is numbered like a credit but will be owed. A credit needs a minus sign.';
  }
  if (amount_sen !== null && Math.abs(due_sen) > Math.abs(amount_sen)) {
    return 'has more outstanding than its amount. Check that the column is not a running balance.';
  }
  return undefined;
}

function reconcile(rows: Row[], report: (problem: Problem) => void): Row[] {
  const firsts = new Map<string, Row>();
  return rows.filter((row) => {
    const { line, customer_code, invoice_number } = row;
    const key = `${customer_code}\n${invoice_number}`.toUpperCase();
    const first = firsts.get(key);
    if (first) {
      report({ line, message: `${invoice_number} is also on line ${first.line}.` });
      return false;
    }
    const doubt = doubtAbout(row);
    if (doubt) report({ line, message: `${invoice_number} ${doubt}`, isWarning: true });
    return firsts.set(key, row);
  });
}

export const invoices: FileSchema<InvoiceValues> = { kind: 'invoices', columns, reconcile };
