import { expect, test } from 'vitest';
import { hashOf, isSigned, readFields } from './protocol.ts';

const PAYTEST = 'ServiceID=S22&PaymentID=PAYTEST123&Amount=12.34&CurrencyCode=MYR';
const APPROVED =
  'TxnID=SIT15434756362e18a914ef&ServiceID=SIT&PaymentID=15434756362e18a914ef&TxnStatus=0&Amount=10.00&CurrencyCode=MYR&AuthCode=SIT154&OrderNumber=OMNI001';
const CANCELLED =
  'TxnID=&ServiceID=SIT&PaymentID=AJ1490948167917&TxnStatus=1&Amount=1.00&CurrencyCode=MYR&OrderNumber=1490948167917';

test.each([
  [
    'sale',
    'abc123',
    `${PAYTEST}&MerchantReturnURL=https://www.shop.com/success.asp&CustIP=113.210.6.150&PageTimeout=900&CardNo=4444333322221111`,
    '28010d7207bdbd6e8ae3890fdb56c541c552c10b609b978fd69428fbb7a4fbc2',
  ],
  [
    'reply2',
    'abc123',
    `${PAYTEST}&TxnID=TESTTXN123&TxnStatus=1&AuthCode=123456&OrderNumber=0007901000&Param6=66&Param7=77`,
    '8795c391a3091585295906a0694d9d13d29c38aa3d4d4521385f222ac19fb773',
  ],
  ['query', 'abc123', PAYTEST, '320b0e212a875228fb80efd7604534af47055e56167aa7e83842cf68788097b5'],
  [
    'reply',
    'sit12345',
    APPROVED,
    'ca50fa8361ba6e09937e632af4a4ce5b0a74fa687dbcd9c6c98f8ad61c62bb36',
  ],
  [
    'reply2',
    'sit12345',
    APPROVED,
    'b09dd0905ab5d25be8d0d00d5bc5f556befb9d9a5a88c0eca87b2e504fc9667d',
  ],
  [
    'reply',
    'sit12345',
    CANCELLED,
    'e5bf7e82414e37c27aa616f271564d6bee5598fbc8a5fe302f8d772d47b4dfb1',
  ],
  [
    'reply2',
    'sit12345',
    CANCELLED,
    'a5af31a0eee1d1d7180337adba5b58ffe5a96905eac2bfc748fc76433667819f',
  ],
])('published digest %$, of a %s, is reproduced', async (kind, password, form, digest) => {
  expect(await hashOf(kind, password, readFields(form))).toBe(digest);
});

// No published example fills all four, so this digest was computed from the formula.
test('a sale hashes its four addresses in the order return, approval, unapproval, callback', async () => {
  const sale = {
    ServiceID: 'S22',
    PaymentID: 'PAY00042',
    Amount: '1234.50',
    CurrencyCode: 'MYR',
    CustIP: '203.0.113.7',
    PageTimeout: '600',
    MerchantCallBackURL: 'https://shop.example/callback',
    MerchantUnApprovalURL: 'https://shop.example/no',
    MerchantApprovalURL: 'https://shop.example/ok',
    MerchantReturnURL: 'https://shop.example/return',
  };
  expect(await hashOf('sale', 'abc123', sale)).toBe(
    'ff470b9c95db19edad876cf9d8ff1abfcbbce3471be09d05d98da15e5dfa8185',
  );
});

test('a signature is read in either case, and only from its own field', async () => {
  const reply = readFields(APPROVED);
  const digest = await hashOf('reply2', 'sit12345', reply);

  expect(await isSigned('reply2', 'sit12345', { ...reply, HashValue2: digest.toUpperCase() })).toBe(
    true,
  );
  expect(await isSigned('reply2', 'sit12345', { ...reply, HashValue: digest })).toBe(false);
});
