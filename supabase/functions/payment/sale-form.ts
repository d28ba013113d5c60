import { z } from 'zod';
import { CURRENCY, hashOf, type Gateway } from '../_shared/eghl/protocol.ts';
import { plainAmount } from '../_shared/money.ts';

export interface StartedPayment {
  payment_id: string;
  amount_sen: number;
  description: string;
  payer_name: string;
  payer_email: string;
  payer_phone: string | null;
  warning: string | null;
}

interface Sale {
  gateway: Gateway;
  payment: StartedPayment;
  type: 'pay-now' | 'credit';
  /** The address of the payment-result function. */
  resultUrl: string;
  forwardedFor: string | null;
}

const PAGE_TIMEOUT_SECONDS = 900;

const fit = (text: string, limit: number): string =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .slice(0, limit)
    .toWellFormed()
    .trim();

// It is hashed and the buyer can choose it, so nothing but an address gets in.
function ipAddress(forwardedFor: string | null): string {
  return (
    z.union([z.ipv4(), z.ipv6()]).safeParse(forwardedFor?.split(',')[0]?.trim()).data ?? '127.0.0.1'
  );
}

export async function saleForm({
  gateway,
  payment,
  type,
  resultUrl,
  forwardedFor,
}: Sale): Promise<Record<string, string>> {
  const fields = {
    TransactionType: 'SALE',
    PymtMethod: 'ANY',
    ServiceID: gateway.serviceId,
    PaymentID: payment.payment_id,
    OrderNumber: payment.payment_id,
    PaymentDesc: fit(payment.description, 100),
    MerchantReturnURL: `${resultUrl}/return`,
    MerchantApprovalURL: `${resultUrl}/approval-${type === 'credit' ? 'credit' : 'paynow'}`,
    MerchantUnApprovalURL: `${resultUrl}/unapproval`,
    MerchantCallBackURL: `${resultUrl}/callback`,
    Amount: plainAmount(payment.amount_sen),
    CurrencyCode: CURRENCY,
    CustIP: ipAddress(forwardedFor),
    CustName: fit(payment.payer_name, 50) || fit(payment.payer_email, 50),
    CustEmail: fit(payment.payer_email, 60),
    // The gateway requires one, and a customer entered by staff may have none.
    CustPhone: fit(payment.payer_phone ?? '', 25) || '0000000000',
    PageTimeout: String(PAGE_TIMEOUT_SECONDS),
    LanguageCode: 'EN',
    // Outside the hash, so a buyer could edit them. Everything is found by PaymentID.
    Param6: '',
    Param7: '',
  };
  return { ...fields, HashValue: await hashOf('sale', gateway.password, fields) };
}
