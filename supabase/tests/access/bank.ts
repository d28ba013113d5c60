// Part of the access table in table.ts: bank statements, cheques and reported payments.
import { today } from '../../../src/lib/dates.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { ACCOUNTS, BOOK_READERS, MANAGER } from './callers.ts';

const reason = 'Access test';
const nextMonth = () => new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
const asOwner = (s, name, args) => ok(s.callers.owner.rpc(name, args));
const fileLine = (text = unique('Line ')) => ({ date: today(), amount_sen: 100, text });
const cheque = (s) => ({
  customer_id: s.customer.id,
  amount_sen: 100,
  number: unique('Q'),
  dated_on: nextMonth(),
});
const part = (s) => [{ customer_id: s.customer.id, amount_sen: 100 }];
let reports = 0;
const report = (s) => ({
  orders: [s.order],
  amount_sen: 200 + ++reports,
  paid_on: today(),
  reference: 'IBG',
});

async function newLine(s, text?) {
  const { statement_id } = await asOwner(s, 'load_bank_statement', {
    bank_account_id: s.bankAccount,
    lines: [fileLine(text)],
  });
  const [{ id }] = await backend.sql(
    'select id::integer from public.bank_lines where statement_id = $1',
    [statement_id],
  );
  return { id, statement_id };
}

async function newNotice(s) {
  await backend.sql(
    "delete from public.payment_notices where customer_id = $1 and status <> 'confirmed'",
    [s.customer.id],
  );
  return { id: await ok(s.customer.api.rpc('report_payment', report(s))) };
}

export async function addBankRows(s) {
  await backend.sql(
    "insert into public.bank_accounts (name) values ('Access test') on conflict do nothing",
  );
  const [{ id }] = await backend.sql(
    "select id::integer from public.bank_accounts where name = 'Access test'",
  );
  s.bankAccount = id;
  await asOwner(s, 'match_bank_line', { id: (await newLine(s)).id, parts: part(s) });
  await asOwner(s, 'record_receipt', { customer_id: s.customer.id, amount_sen: 7, method: 'cash' });
  await asOwner(s, 'hold_cheque', cheque(s));
  await newNotice(s);
}

const any = () => ({});
const own = (s) => ({ customer_id: s.customer.id });

export const RELATIONS = {
  bank_accounts: { row: any, read: ACCOUNTS },
  bank_accounts_view: { row: any, read: ACCOUNTS },
  bank_lines: { row: any, read: ACCOUNTS },
  bank_lines_view: { row: any, read: ACCOUNTS },
  bank_matches: { row: any, read: ACCOUNTS },
  bank_statements: { row: any, read: ACCOUNTS },
  cheques: { row: own, read: BOOK_READERS },
  cheques_view: { row: own, read: BOOK_READERS },
  payment_notices: { row: own, read: BOOK_READERS },
  payment_notices_view: { row: own, read: BOOK_READERS },
  unmatched_receipts_view: { row: own, read: ACCOUNTS },
};

const statement = (s) => ({ bank_account_id: s.bankAccount, lines: [fileLine()] });

export const FUNCTIONS = {
  bounce_cheque: {
    args: async (s) => ({
      entry_id: await asOwner(s, 'record_receipt', { ...own(s), amount_sen: 9, method: 'cheque' }),
      reason,
    }),
    call: ACCOUNTS,
  },
  confirm_bank_lines: {
    async args(s) {
      const { id } = await newLine(s, `EGHL ${unique('')}`);
      while (await asOwner(s, 'propose_bank_matches', {}));
      return { ids: [id] };
    },
    call: ACCOUNTS,
  },
  confirm_payment_notice: { args: newNotice, call: ACCOUNTS },
  decline_payment_notice: {
    args: async (s) => ({ ...(await newNotice(s)), reason }),
    call: ACCOUNTS,
  },
  hold_cheque: { args: cheque, call: ACCOUNTS },
  load_bank_statement: { args: statement, call: ACCOUNTS },
  match_bank_line: {
    args: async (s) => ({ id: (await newLine(s)).id, parts: part(s) }),
    call: ACCOUNTS,
  },
  preview_bank_statement: { args: statement, call: ACCOUNTS },
  propose_bank_matches: { args: any, call: ACCOUNTS },
  put_bank_line_aside: {
    args: async (s) => ({ id: (await newLine(s)).id, note: reason }),
    call: ACCOUNTS,
  },
  remove_bank_statement: {
    args: async (s) => ({ id: (await newLine(s)).statement_id }),
    call: ACCOUNTS,
  },
  reopen_bank_line: {
    async args(s) {
      const { id } = await newLine(s);
      await asOwner(s, 'put_bank_line_aside', { id, note: reason });
      return { id };
    },
    call: ACCOUNTS,
  },
  report_payment: { args: report, call: MANAGER },
  return_cheque: {
    args: async (s) => ({ id: await asOwner(s, 'hold_cheque', cheque(s)), reason }),
    call: ACCOUNTS,
  },
  save_bank_account: {
    args: (s) => ({ account: { id: s.bankAccount, ledger_code: unique('').slice(0, 7) } }),
    call: ACCOUNTS,
  },
  withdraw_payment_notice: { args: newNotice, call: MANAGER },
};

export const BUCKETS = {
  'payment-slips': {
    folder: (s) => s.customer.id,
    read: BOOK_READERS,
    list: BOOK_READERS,
    insert: MANAGER,
  },
};
