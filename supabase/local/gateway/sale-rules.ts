import type { Fields } from '../../functions/_shared/eghl/protocol.ts';

/** The real gateway's fields and their greatest lengths. */
const REQUIRED = {
  TransactionType: 7,
  PymtMethod: 3,
  ServiceID: 3,
  PaymentID: 20,
  OrderNumber: 20,
  PaymentDesc: 100,
  MerchantReturnURL: 255,
  Amount: 15,
  CurrencyCode: 3,
  HashValue: 64,
  CustIP: 45,
  CustName: 50,
  CustEmail: 60,
  CustPhone: 25,
};
const OPTIONAL = {
  MerchantApprovalURL: 255,
  MerchantUnApprovalURL: 255,
  MerchantCallBackURL: 255,
  PageTimeout: 4,
  Param6: 50,
  Param7: 50,
  MerchantName: 25,
  LanguageCode: 2,
};

export function problemWithSale(sale: Fields): string | undefined {
  const missing = Object.keys(REQUIRED).find((name) => !sale[name]);
  if (missing) return `${missing} is required.`;
  const tooLong = Object.entries({ ...REQUIRED, ...OPTIONAL }).find(
    ([name, limit]) => (sale[name] ?? '').length > limit,
  );
  if (tooLong) return `${tooLong[0]} can be at most ${tooLong[1]} characters long.`;
  if (sale.TransactionType !== 'SALE') return 'TransactionType must be SALE or QUERY.';
  if (!/^\d+\.\d\d$/.test(sale.Amount ?? '')) return 'Amount must have two decimals and no commas.';
  if (sale.CurrencyCode !== 'MYR') return 'CurrencyCode must be MYR.';
  return undefined;
}
