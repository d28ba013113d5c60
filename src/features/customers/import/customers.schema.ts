import {
  CellError,
  checkAgreement,
  code,
  quoted,
  sen,
  text,
  textOf,
  yesOrNo,
  type CellReader,
  type Field,
  type FileRow,
  type FileSchema,
  type Problem,
} from '../../file-import/schema/index.ts';

/** One branch of a customer, with the details of the customer itself. */
export interface CustomerValues {
  code: string;
  company_name: string;
  control_account: string | null;
  agent: string | null;
  term: string | null;
  price_tag: string | null;
  credit_limit_sen: number | null;
  tin: string | null;
  registration_number: string | null;
  is_active: boolean | null;
  is_billing: boolean | null;
  branch_name: string | null;
  address_1: string | null;
  address_2: string | null;
  address_3: string | null;
  address_4: string | null;
  postcode: string | null;
  city: string | null;
  state: string | null;
  country: string | null;
  attention: string | null;
  phone: string | null;
  email: string | null;
}

type Row = FileRow<CustomerValues>;

/** The accounting system's statuses are active, inactive, suspended, prospect and pending. */
const status: CellReader<boolean> = (cell, context) => {
  if (/^a$/i.test(textOf(cell))) return true;
  if (/^([ipsn]|suspend(ed)?|prospect|pending)$/i.test(textOf(cell))) return false;
  return yesOrNo(cell, context);
};

const isBilling: CellReader<boolean> = (cell) => {
  if (!/^(b|billing|d|delivery)$/i.test(textOf(cell))) {
    throw new CellError('is neither B for billing nor D for delivery.');
  }
  return /^b/i.test(textOf(cell));
};

/** A spreadsheet takes it for a number: it drops the zero of 05000, and may add marks. */
const postcode: CellReader<string> = (cell, context) =>
  code(10)(cell, context)
    .replace(/^(\d\d?)[., ](\d{3})$/, '$1$2')
    .replace(/^(\d+)\.0+$/, '$1')
    .replace(/^\d{4}$/, '0$&');

const country: CellReader<string> = (cell, context) =>
  text(100)(cell, context).replace(/^mys?$/i, 'Malaysia');

/** An invitation goes to one address, and the accounting system's field may hold several. */
const email: CellReader<string> = (cell, context) => {
  const written = text(254)(cell, context);
  const [first, ...others] = written.match(/[^\s,;:/|<>()]+@[^\s,;/|<>()]+/g) ?? [];
  if (others.length) context.warn(`has several addresses. Only ${first} is kept.`);
  if (!first && /[^-]/.test(written)) context.warn('is not an address that can be invited.');
  return first ?? written;
};

const columns: FileSchema<CustomerValues>['columns'] = {
  code: {
    label: 'Code',
    headings: ['CODE', 'Customer code', 'Debtor code', 'Account code', 'Kod'],
    isRequired: true,
    read: code(20),
  },
  company_name: {
    label: 'Company name',
    headings: ['COMPANYNAME', 'Customer name', 'Company', 'Customer', 'Name', 'Nama'],
    isRequired: true,
    read: text(200),
  },
  control_account: { label: 'Control account', headings: ['CONTROLACCOUNT'], read: code(20) },
  agent: { label: 'Agent', headings: ['AGENT', 'Sales agent'], read: code(20) },
  term: {
    label: 'Credit term',
    headings: ['CREDITTERM', 'Credit terms', 'Terms', 'Term'],
    read: code(20),
  },
  price_tag: { label: 'Price tag', headings: ['PRICETAG', 'Tag'], read: code(20) },
  credit_limit_sen: {
    label: 'Credit limit',
    headings: ['CREDITLIMIT', 'Credit limit RM'],
    read: sen(0, 999_999_999_999, 'from RM0.00 to RM9,999,999,999.99'),
  },
  tin: { label: 'TIN', headings: ['TIN', 'TIN number', 'TIN no'], read: code(14) },
  registration_number: {
    label: 'Registration number',
    headings: ['BRN', 'Registration number', 'Reg no', 'SSM no'],
    read: code(40),
  },
  is_active: { label: 'Status', headings: ['STATUS', 'Active'], read: status },
  is_billing: { label: 'Branch type', headings: ['BRANCHTYPE'], read: isBilling },
  branch_name: { label: 'Branch', headings: ['BRANCHNAME', 'Branch', 'Outlet'], read: text(200) },
  address_1: { label: 'Address 1', headings: ['ADDRESS1', 'Address', 'Alamat'], read: text(200) },
  address_2: { label: 'Address 2', headings: ['ADDRESS2'], read: text(60) },
  address_3: { label: 'Address 3', headings: ['ADDRESS3'], read: text(60) },
  address_4: { label: 'Address 4', headings: ['ADDRESS4'], read: text(60) },
  postcode: { label: 'Postcode', headings: ['POSTCODE', 'Postal code', 'Poskod'], read: postcode },
  city: { label: 'City', headings: ['CITY', 'Town', 'Bandar'], read: text(100) },
  state: { label: 'State', headings: ['STATE', 'Negeri'], read: text(100) },
  country: { label: 'Country', headings: ['COUNTRY'], read: country },
  attention: {
    label: 'Contact',
    headings: ['ATTENTION', 'Contact', 'Contact person', 'Person in charge'],
    read: text(200),
  },
  phone: { label: 'Phone', headings: ['PHONE1', 'Phone', 'Telephone', 'Tel'], read: text(30) },
  email: { label: 'Email', headings: ['EMAIL', 'Email address'], read: email },
};

const OF_THE_CUSTOMER: Field<CustomerValues>[] = [
  'company_name',
  'control_account',
  'agent',
  'term',
  'price_tag',
  'credit_limit_sen',
  'tin',
  'registration_number',
  'is_active',
];

/** `----` is how the accounting system says "none". */
function withoutDashes(row: Row): Row {
  const cleared = OF_THE_CUSTOMER.filter(
    (field) => !columns[field].isRequired && /^-+$/.test(String(row[field])),
  );
  return { ...row, ...Object.fromEntries(cleared.map((field) => [field, null])) };
}

/** An address is known by its branch's name, so two of one name would overwrite each other. */
function withoutRepeats(rows: Row[], report: (problem: Problem) => void): Row[] {
  const firsts = new Map<string, Row>();
  const wording = (row: Row): string => JSON.stringify({ ...row, line: 0 });
  return rows.filter((row) => {
    const name = row.branch_name ?? row.city ?? 'Main';
    const key = [row.code, name, row.is_billing === true].join('\n').toUpperCase();
    const first = firsts.get(key);
    if (!first) return firsts.set(key, row);
    const isWarning = wording(first) === wording(row);
    const what = isWarning ? 'and is counted once' : 'with other details. Name each branch';
    const message = `The branch ${quoted(name)} of ${row.code} is also on line ${first.line}, ${what}.`;
    report({ line: row.line, message, isWarning });
    return false;
  });
}

function reconcile(given: Row[], report: (problem: Problem) => void): Row[] {
  const rows = given.map(withoutDashes);
  checkAgreement(rows, columns, OF_THE_CUSTOMER, report);
  return withoutRepeats(rows, report);
}

export const customers: FileSchema<CustomerValues> = { kind: 'customers', columns, reconcile };
