import { Hono } from 'hono';
import {
  hashOf,
  isSigned,
  readFields,
  type Fields,
  type Gateway,
} from '../../functions/_shared/eghl/protocol.ts';
import { approverPage, choicePage, pendingPage, problemPage, returnPage } from './pages.ts';
import { problemWithSale } from './sale-rules.ts';
import type { Transactions } from './transactions.ts';

const OUTCOMES = new Map<string | undefined, Fields>([
  ['approve', { TxnStatus: '0', TxnMessage: 'Transaction Successful', AuthCode: '123456' }],
  ['decline', { TxnStatus: '1', TxnMessage: 'Declined by the bank' }],
  ['cancel', { TxnStatus: '1', TxnMessage: 'Buyer cancelled', TxnID: '' }],
  ['pending', { TxnStatus: '2', TxnMessage: 'Pending' }],
]);
const DUPLICATE = { TxnStatus: '1', TxnMessage: 'Duplicate Payment ID', TxnID: '' };
const CARD = { CardNoMask: '444433XXXXXX1111', CardType: 'VISA', CardExp: '203012' };
const ECHOED = [
  'TransactionType',
  'PymtMethod',
  'ServiceID',
  'PaymentID',
  'OrderNumber',
  'Amount',
  'CurrencyCode',
  'Param6',
  'Param7',
];

function resultFor(sale: Fields, outcome: Fields, method: string | undefined): Fields {
  const paidBy =
    method === 'DD'
      ? { PymtMethod: 'DD', IssuingBank: 'Sandbox Bank' }
      : { PymtMethod: 'CC', CardHolder: sale.CustName, ...CARD };
  const RespTime = new Date().toLocaleString('sv', { timeZone: 'Asia/Kuala_Lumpur' });
  return {
    TxnID: `${sale.ServiceID}${sale.PaymentID?.padStart(20, '0')}`,
    RespTime,
    ...paidBy,
    ...outcome,
    ...(method === 'DD' &&
      outcome.TxnStatus === '2' && { TxnMessage: 'Pending for authoriser to approve' }),
  };
}

const awaitsApprover = (result?: Fields | null): boolean =>
  result?.TxnStatus === '2' && result.PymtMethod === 'DD';

/** Speaks eGHL's protocol over HTTP, so that the shop's functions run unchanged against it. */
export function sandboxGateway({ serviceId, password }: Gateway, transactions: Transactions): Hono {
  const isFromMerchant = async (kind: 'sale' | 'query', fields: Fields): Promise<boolean> =>
    fields.ServiceID === serviceId && (await isSigned(kind, password, fields));

  async function signedReply(sale: Fields, result: Fields): Promise<Record<string, string>> {
    const reply = {
      ...Object.fromEntries(ECHOED.map((name) => [name, sale[name] ?? ''])),
      ...result,
    } as Record<string, string>;
    return {
      ...reply,
      HashValue: await hashOf('reply', password, reply),
      HashValue2: await hashOf('reply2', password, reply),
    };
  }

  async function answerQuery(query: Fields): Promise<Record<string, string>> {
    if (!query.PymtMethod || !(await isFromMerchant('query', query))) {
      return { TxnExists: '2', TxnStatus: '-2', QueryDesc: 'Invalid request' };
    }
    const { sale, result } = (await transactions.find(query.PaymentID)) ?? {};
    if (
      !sale ||
      !result ||
      sale.Amount !== query.Amount ||
      sale.CurrencyCode !== query.CurrencyCode
    ) {
      return { TxnExists: '1', TxnStatus: '-1', QueryDesc: 'Transaction not found' };
    }
    return { TxnExists: '0', QueryDesc: 'Exists', ...(await signedReply(sale, result)) };
  }

  function returnUrl(sale: Fields, { TxnStatus }: Fields): string {
    const byStatus =
      TxnStatus === '0'
        ? sale.MerchantApprovalURL
        : TxnStatus === '1' && sale.MerchantUnApprovalURL;
    return byStatus || (sale.MerchantReturnURL ?? '');
  }

  return new Hono()
    .get('/', async (c) => c.html(pendingPage(await transactions.pending())))
    .post('/', async (c) => {
      const fields = readFields(await c.req.text());
      if (fields.TransactionType === 'QUERY') {
        return c.text(
          new URLSearchParams(await answerQuery(fields)).toString().replaceAll('+', '%20'),
        );
      }
      const problem =
        problemWithSale(fields) ??
        ((await isFromMerchant('sale', fields)) ? undefined : 'HashValue does not match.');
      if (problem) return c.html(problemPage(problem), 400);
      if (await transactions.open(fields)) return c.html(choicePage(fields));
      return c.html(returnPage(returnUrl(fields, DUPLICATE), await signedReply(fields, DUPLICATE)));
    })
    .get('/:paymentId', async (c) => {
      const { sale, result } = (await transactions.find(c.req.param('paymentId'))) ?? {};
      if (!sale) return c.html(problemPage('There is no such payment.'), 404);
      return c.html(awaitsApprover(result) ? approverPage(sale) : choicePage(sale));
    })
    .post('/:paymentId', async (c) => {
      const paymentId = c.req.param('paymentId');
      const choice = readFields(await c.req.text());
      const outcome = OUTCOMES.get(choice.outcome);
      const { sale } = (await transactions.find(paymentId)) ?? {};
      if (!sale || !outcome)
        return c.html(problemPage('There is no such payment or outcome.'), 400);
      await transactions.decide(paymentId, resultFor(sale, outcome, choice.method));

      const reply = await signedReply(sale, (await transactions.find(paymentId))?.result ?? {});
      const body = new URLSearchParams(reply);
      if (reply.TxnID === '') return c.redirect(`${returnUrl(sale, reply)}?${body}`, 303);
      // Not awaited: a real callback races with the browser too. The query job covers a lost one.
      if (sale.MerchantCallBackURL)
        void fetch(sale.MerchantCallBackURL, { method: 'POST', body }).catch(() => undefined);
      return c.html(returnPage(returnUrl(sale, reply), reply));
    });
}
