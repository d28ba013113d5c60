import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { newCast, openBooks, sum } from '../support/bookkeeping.ts';
import { checkCases } from '../support/cases.ts';
import { putOnRun } from '../support/put-on-run.ts';
import { unique } from '../support/harness.ts';
import { withSettings } from '../support/scenes.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';
import { downloaded, sen } from './downloads.ts';
import { plainBooks, sqlAccountBooks } from './other-books.ts';

const DEFAULT_CODE = '300-REPLAY';
const WEIGHTS = {
  order: 4,
  pack: 3,
  card: 1,
  debit: 2,
  receive: 4,
  credit: 2,
  cancel: 1,
  refund: 3,
  adjust: 3,
  undo: 5,
  bringOver: 2,
  withdraw: 1,
  export: 6,
};
const SCALE = { receive: 2, refund: 1 / 8, credit: 1 / 4, adjust: 1 / 6 };
const reason = 'Agreed, by "phone"';

const histories = fc.array(
  fc.record({
    action: fc.oneof(
      ...Object.entries(WEIGHTS).map(([name, weight]) => ({
        weight,
        arbitrary: fc.constant(name),
      })),
    ),
    who: fc.constantFrom(0, 0, 1),
    sen: fc.integer({ min: 1, max: 3000 }),
    pick: fc.nat(11),
  }),
  { minLength: 30, maxLength: 30 },
);

/** One customer's steps: the common ones, and those that only the export cares about. */
async function openAccount(session, cast) {
  const { take } = await openBooks(session, cast, 700);
  const staff = session.as(cast.staff);
  const customer_id = cast.customer.id;
  let imports = 0;

  async function withOne(table, where, pick, step) {
    const rows = await session.sql(
      `select to_jsonb(t) as row from ${table} t where customer_id = $1 and ${where} order by t`,
      [customer_id],
    );
    return rows.length ? step(rows[pick % rows.length].row) : { conflict: 'There is none' };
  }
  const REVERSERS = { receipt: 'reverse_receipt', refund: 'reverse_refund' };

  const steps = {
    pack: ({ pick }) =>
      withOne('orders', 'invoice_number is null', pick, ({ order_number }) =>
        staff.attempt('pack_order', { order_number, lines: [] }),
      ),
    debit: ({ sen }) => staff.attempt('issue_debit_note', { customer_id, reason, amount_sen: sen }),
    adjust: ({ sen, pick }) =>
      staff.attempt('record_adjustment', {
        customer_id,
        kind: ['write-off', 'rebate', 'contra'][pick % 3],
        amount_sen: sen,
        reason,
      }),
    door: ({ pick }) =>
      withOne(
        'orders_view',
        "fulfilment_status in ('received', 'packed') and payment_status <> 'paid'",
        pick,
        async ({ order_number, due_sen, total_sen }) => {
          const photo_path = `${cast.staff.id}/${order_number}.jpg`;
          await session.sql(
            "insert into storage.objects (bucket_id, name) values ('delivery-proofs', $1)",
            [photo_path],
          );
          const run_id = await putOnRun(session.sql, cast.staff, [order_number]);
          const payment = {
            method: 'cash',
            amount_sen: Math.round((due_sen || total_sen) / 5) * 5 || 5,
          };
          const stop = {
            run_id,
            order_number,
            outcome: 'delivered',
            receiver_name: 'Mei',
            photo_path,
            payment,
          };
          return staff.attempt('record_stop', { stop });
        },
      ),
    undoDoor: ({ pick }) =>
      withOne('stops', 'rounding_sen <> 0', pick, ({ receipt_entry_id }) =>
        staff.attempt('reverse_receipt', { entry_id: receipt_entry_id, reason }),
      ),
    undo: ({ pick }) =>
      withOne(
        'ledger_entries',
        "kind not in ('invoice', 'credit-note', 'reversal')",
        pick,
        ({ id, kind }) =>
          staff.attempt(REVERSERS[kind] ?? 'reverse_adjustment', { entry_id: id, reason }),
      ),
    bringOver: ({ sen, pick, received_on }) =>
      cast.ownCode
        ? staff.attempt('import_invoices', {
            rows: [
              {
                line: 1,
                customer_code: cast.ownCode,
                invoice_number: `OLD-${++imports}`,
                invoice_date: received_on,
                due_sen: pick % 3 ? sen : -sen,
              },
            ],
          })
        : { conflict: 'It has no code' },
    withdraw: ({ pick }) =>
      withOne(
        'ledger_entries',
        "document_number like 'OLD-%' and kind <> 'reversal'",
        pick,
        ({ id, order_number }) =>
          order_number
            ? staff.attempt('cancel_order', { order_number, reason })
            : staff.attempt('withdraw_imported_credit', { entry_id: id, reason }),
      ),
  };
  return (step) => (steps[step.action] ?? take)(step);
}

/** Imports each batch into both kinds of books, and checks them against its cover sheet. */
function accountantOf(session, staff, casts, othersSen, seen) {
  const layouts = { plain: plainBooks(), 'sql-account': sqlAccountBooks(DEFAULT_CODE) };
  const known = new Set();
  let closingSen;

  async function learnOfOldDocuments(day) {
    for (const { customer, code } of casts) {
      const rows = await session.sql(
        `select e.id::integer, e.amount_sen::integer, coalesce(undone.document_number, e.document_number) as number,
           undone.id is not null as "isWithdrawal"
         from ledger_entries e left join ledger_entries undone
           on undone.id = e.reverses_entry_id or undone.order_number = e.order_number and undone.id < e.id and undone.kind = 'invoice'
         where e.customer_id = $1 and e.is_imported and e.entry_date <= $2::date order by e.id`,
        [customer.id, day],
      );
      for (const row of rows.filter(({ id }) => !known.has(id))) {
        known.add(row.id);
        for (const books of Object.values(layouts)) books.bringOver({ ...row, code });
      }
    }
  }

  function checkCover({ receivables, balances }, books) {
    const amounts = receivables.map(([, , amount]) => sen(amount));
    const closingAt = receivables.findIndex(([label]) => label === 'Closing receivables');
    expect(amounts[0]).toBe(closingSen ?? amounts[0]);
    expect(sum(amounts.slice(0, closingAt))).toBe(amounts[closingAt]);
    expect(amounts[closingAt]).toBe(othersSen + books.balanceOf());
    expect(sum(amounts.slice(closingAt, -1))).toBe(amounts.at(-1));
    for (const [, code, amount] of balances) expect(sen(amount)).toBe(books.balanceOf(code));
    for (const [label] of receivables.slice(0, -1)) seen.add(label);
  }

  async function takeBatch(last_day?) {
    const reply = await staff.attempt('export_to_accounting', last_day && { last_day });
    if (reply.conflict) return reply;
    const [batch] = await staff.rows(`select * from accounting_batches where id = ${reply.data}`);
    await learnOfOldDocuments(batch.cover.as_at);
    for (const [layout, books] of Object.entries(layouts)) {
      const download = downloaded(batch, layout);
      books.take(download);
      checkCover(download.cover, books);
      for (const name of Object.keys(download.files)) seen.add(name.replace(/^\d+-/, ''));
    }
    closingSen = batch.cover.closing_sen;
    return reply;
  }

  async function expectToAgreeWithThePortal() {
    await learnOfOldDocuments('2099-01-01');
    for (const { customer, code } of casts) {
      const own = `where customer_id = '${customer.id}'`;
      const [{ balance_sen }] = await staff.rows(`select balance_sen from receivables_view ${own}`);
      const invoices = await staff.rows(`select invoice_number, due_sen from invoices_view ${own}`);
      for (const books of Object.values(layouts)) {
        expect(books.balanceOf(code)).toBe(balance_sen);
        for (const { invoice_number, due_sen } of invoices) {
          const { open, isWithdrawn } = books.find(code, invoice_number);
          if (!isWithdrawn) expect(open, invoice_number).toBe(due_sen);
        }
      }
    }
  }
  return { takeBatch, expectToAgreeWithThePortal };
}

test(
  'the files of any history, in either layout, replay to every balance and every amount due',
  async () => {
    await withSettings({ default_customer_code: DEFAULT_CODE }, 'office_settings');
    // So that some invoices are dated ahead, and some money waits for one.
    await withSettings({ invoice_dated: 'delivery' });
    const ownCode = unique('').toUpperCase();
    const casts = [
      { ...(await newCast({ customer_code: ownCode })), code: ownCode, ownCode },
      { ...(await newCast({ invoice_at: 'packing' })), code: DEFAULT_CODE },
    ];
    // Other tests leave entries behind, so this starts with those gone, in a month after them all.
    while (!(await casts[0].staff.api.rpc('export_to_accounting')).error);
    const [{ month, others }] = await backend.sql(
      `select to_char(private.export_day(null) + interval '1 month', 'YYYY-MM') as month,
         coalesce(sum(amount_sen), 0)::text as others from ledger_entries`,
    );
    const day = (index) => `${month}-${10 + Math.max(index, 0)}`;
    const seen = new Set();

    await checkCases(histories, { seed: 20270131, numRuns: 60 }, async (steps, session) => {
      await session.at(`${day(0)} 10:00`);
      const accounts = [await openAccount(session, casts[0]), await openAccount(session, casts[1])];
      const accountant = accountantOf(
        session,
        session.as(casts[0].staff),
        casts,
        Number(others),
        seen,
      );

      for (const [index, { action, who, sen, pick }] of steps.entries()) {
        const today = Math.floor(index / 3);
        await session.at(`${day(today)} 10:00`);
        const lately = day(today - (pick % 4));
        const { conflict } = await (action === 'export'
          ? accountant.takeBatch(pick < 10 ? lately : undefined)
          : accounts[who]({
              action,
              pick,
              sen: Math.ceil(sen * (SCALE[action] ?? 1)),
              received_on: lately,
            }));
        if (!conflict) seen.add(action);
      }
      await accountant.takeBatch();
      // Then cash is rounded at doors, and some of it is reversed, before or after it has gone.
      for (const { who, sen, pick } of steps.slice(0, 3)) {
        for (const action of ['order', 'door']) await accounts[who]({ action, sen, pick });
        if (pick % 2) await accountant.takeBatch();
        if (pick % 3) await accounts[who]({ action: 'undoDoor', pick });
      }
      await accountant.takeBatch();
      expect((await accountant.takeBatch()).conflict).toMatch(/already been exported/);
      await accountant.expectToAgreeWithThePortal();
    });

    // The histories were rich enough to need each of these.
    const needed = [
      ...Object.keys(WEIGHTS),
      ...['Debit notes', 'Brought over from your books', 'Left for a later batch'],
      ...['Cash rounded up', 'Cash rounded down'],
      ...['Receipts', 'Refunds', 'Write-offs', 'Rebates', 'Contras'].map(
        (name) => `${name} reversed`,
      ),
      ...['undone', 'later'].flatMap((phase) =>
        ['receipts', 'credit-notes', 'refunds', 'by-hand'].map((name) => `${phase}-${name}.csv`),
      ),
    ];
    expect(needed.filter((name) => !seen.has(name))).toEqual([]);
  },
  SWEEP_TIMEOUT_MS,
);
