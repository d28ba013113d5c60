import { expect, test } from 'vitest';
import { applicantWhoIs, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';

test.each([
  ['201801000001', '201801000001', true],
  ['201801000002 (1312502-A)', '201801000002', true],
  ['201801000003 (1312503-A)', '1312503 a', true],
  ['1312504-A / 201801000004', '201801000004(1312504A)', true],
  ['001312505-K', '1312505-k', true],
  ['2018 01 000006', '201801000006', true],
  ['2018-01-000007 (1312507-A)', '201801000007', true],
  ['2018 0100 0008 (1312508-A)', '1312508-A', true],
  ['201801000009', '201801000010', false],
  ['JM0131251-A', 'SA0131251-A', false],
  ['-', '-', false],
  ['201801000011', null, false],
])('%s and %s are the same registration: %s', async (typed, known, isShared) => {
  const other = await backend.newCustomer({ registration_number: known });
  const user = await applicantWhoIs('pending-review', 'horeca', {
    forms_business_registration: { business_registration_number: typed },
  });

  expect(
    await ok(staff.api.from('shared_registrations_view').select().eq('customer_id', user.id)),
  ).toMatchObject(isShared ? [{ other_id: other.id, other_status: 'approved' }] : []);
});
