// Stand-ins for the accounting system, which know only what the files tell them. Like a real one they
// refuse a number twice, a document that they lack, and paying more than is open.
import { groupBy } from '../../../src/lib/group-by.ts';
import { sum } from '../support/bookkeeping.ts';
import { sen } from './downloads.ts';

function insist(holds, problem) {
  if (!holds) throw new Error(problem);
}

function newBooks() {
  const documents = new Map();
  const keyOf = (code, number) => `${code} ${number}`;

  function find(code, number) {
    insist(documents.has(keyOf(code, number)), `${code} has no ${number}`);
    return documents.get(keyOf(code, number));
  }

  function add(code, number, amount, more = {}) {
    insist(!documents.has(keyOf(code, number)), `${number} came twice`);
    documents.set(keyOf(code, number), { code, number, amount, open: amount, ...more });
  }

  function settle(credit, debit, amount) {
    credit.open += amount;
    debit.open -= amount;
    for (const { number, open, amount: whole, isWithdrawn } of [credit, debit]) {
      const isWithin = open >= Math.min(whole, 0) && open <= Math.max(whole, 0);
      insist(isWithin || isWithdrawn, `${number} for ${whole} has ${open} open`);
    }
  }

  return {
    find,
    add,
    settle,
    settleRow: (row) =>
      settle(
        find(row['Customer code'], row['Credit number']),
        find(row['Customer code'], row['Debit number']),
        sen(row.Amount),
      ),
    /** What these books had before the portal. A withdrawal says that they never had it. */
    bringOver({ code, number, amount_sen, isWithdrawal }) {
      if (!isWithdrawal)
        return add(code, number, amount_sen, { docType: amount_sen > 0 ? 'IV' : 'CN' });
      const mistake = find(code, number);
      mistake.amount += amount_sen;
      mistake.open += amount_sen;
      mistake.isWithdrawn = true;
    },
    balanceOf: (code?) =>
      sum(
        [...documents.values()]
          .filter((one) => !code || one.code === code)
          .map(({ amount }) => amount),
      ),
  };
}

export function plainBooks() {
  const books = newBooks();
  function take({ files }) {
    const customers = new Set(files['customers.csv'].map((row) => row['Customer ID']));
    for (const row of files['documents.csv']) {
      insist(customers.has(row['Customer ID']), `${row.Number} has no customer`);
      const lines = files['lines.csv'].filter((line) => line.Number === row.Number);
      if (lines.length > 0 || ['invoice', 'debit-note'].includes(row.Type)) {
        insist(
          sum(lines.map((line) => sen(line.Amount))) === sen(row.Amount),
          `${row.Number} is not its lines`,
        );
      }
      books.add(row['Customer code'], row.Number, sen(row.Amount));
    }
    files['settlements.csv'].forEach(books.settleRow);
  }
  return { ...books, take };
}

const IMPORTS = {
  'Sales Invoice': { docType: 'IV', sign: 1, lineAmount: 'Amount' },
  'Sales Debit Note': { docType: 'DN', sign: 1, lineAmount: 'Amount' },
  'Customer Credit Note': { docType: 'CN', sign: -1, lineAmount: 'AMOUNT', pays: ['IV', 'DN'] },
  'Customer Payment': { docType: 'PM', sign: -1, pays: ['IV', 'DN'] },
  'Customer Refund': { docType: 'CF', sign: 1, pays: ['PM', 'CN'] },
};

export function sqlAccountBooks(defaultCode) {
  const books = newBooks();
  const codes = new Set([defaultCode]);
  const knockOff = (holder, target, amount) =>
    holder.amount < 0 ? books.settle(holder, target, amount) : books.settle(target, holder, amount);

  function importDocument(rows, { docType, sign, lineAmount, pays }, isReplacing) {
    const [first] = rows;
    const [code, number] = [first.CODE ?? first.Code, first.DOCNO ?? first.DocNo];
    const amount =
      sign * (lineAmount ? sum(rows.map((row) => sen(row[lineAmount]))) : sen(first.DOCAMT));
    const heading = [docType, amount, first.DOCDATE, first.PAYMENTMETHOD, first.ACCOUNT].join();
    insist(codes.has(code), `There is no customer ${code}`);
    insist(amount * sign > 0, `${number} is not positive`);
    if (!isReplacing) books.add(code, number, amount, { docType, heading, knockOffs: [] });

    const holder = books.find(code, number);
    insist(holder.heading === heading, `${number} has changed`);
    for (const [target, paid] of holder.knockOffs.splice(0)) knockOff(holder, target, -paid);
    for (const row of rows.filter(({ KODOCNO }) => KODOCNO)) {
      const target = books.find(code, row.KODOCNO);
      const fits =
        pays.includes(row.DOCTYPE) && (target.docType === row.DOCTYPE || target.isWithdrawn);
      insist(fits, `${number} cannot knock off ${row.KODOCNO} as ${row.DOCTYPE}`);
      knockOff(holder, target, sen(row.KOAMT));
      holder.knockOffs.push([target, sen(row.KOAMT)]);
    }
  }

  /** Does what the cover sheet says, in its order. */
  function take({ cover, files }) {
    for (const [name, , task] of cover.steps) {
      const [, target] = /^Import as ([^,]+)/.exec(task) ?? [];
      if (target === 'Customer') for (const { CODE } of files[name]) codes.add(CODE);
      else if (task.includes('by hand')) files[name].forEach(books.settleRow);
      else if (target) {
        for (const [, rows] of groupBy(files[name], (row) => row.DOCNO ?? row.DocNo)) {
          importDocument(rows, IMPORTS[target], task.includes('Auto Replace'));
        }
      }
    }
  }
  return { ...books, take };
}
