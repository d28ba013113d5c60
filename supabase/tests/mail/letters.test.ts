import { beforeEach, expect, test } from 'vitest';
import { addressesOf, applicantWhoIs, decideAddress, staff } from '../support/accounts.ts';
import { decide, outlet, REASON, STAFF_FORM } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, mailServer, notifyThrough } from '../support/mail.ts';
import { at, cartWorth, withSettings } from '../support/scenes.ts';

const OFFICE = 'office@test.example';

beforeEach(async () => {
  await dropWaitingMail();
  await withSettings({ staff_email: OFFICE }, 'office_settings');
});

async function deliver() {
  const { port, received } = await mailServer();
  await notifyThrough(port);
  return received;
}

function expectLetter(mail, { to, subject, path, says }) {
  expect(mail).toMatchObject({ recipients: [to], subject: expect.stringMatching(subject) });
  expect(mail.text).toContain(`: ${backend.url}${path}\n`);
  expect(mail.html).toContain(`href="${backend.url}${path}"`);
  for (const body of [mail.text, mail.html]) {
    for (const words of says) expect(body).toContain(words);
    expect(body).not.toMatch(/undefined|null|NaN/);
    expect(body).not.toContain(STAFF_FORM.remark);
  }
}

test('staff hear of an application, and the applicant of each decision', async () => {
  const user = await applicantWhoIs('approved', 'horeca', {
    forms_business_registration: { business_name: 'Kafe 美味' },
  });
  await ok(decide(staff, user, 'rejected'));
  const mails = await deliver();

  expect(mails).toHaveLength(3);
  expectLetter(mails[0], {
    to: OFFICE,
    subject: /^New application from Kafe 美味$/,
    path: `/admin/manage-applications/${user.id}`,
    says: [user.email, 'horeca'],
  });
  expectLetter(mails[1], {
    to: user.email,
    subject: /is approved/,
    path: '/market',
    says: ['Kafe 美味'],
  });
  expectLetter(mails[2], {
    to: user.email,
    subject: /not approved/,
    path: '/application',
    says: [REASON],
  });
});

test('staff hear of an address, and the customer of each decision', async () => {
  const user = await backend.newCustomer();
  await ok(user.api.rpc('save_address', { address: outlet('Ampang') }));
  const [address] = await addressesOf(user);
  await ok(decideAddress(address, true));
  await ok(decideAddress(address, false));
  const mails = await deliver();
  const says = ['Ampang'];

  expect(mails).toHaveLength(3);
  expectLetter(mails[0], {
    to: OFFICE,
    subject: /Address to review/,
    path: `/admin/manage-addresses/${user.id}`,
    says,
  });
  expectLetter(mails[1], { to: user.email, subject: /can deliver/, path: '/addresses', says });
  expectLetter(mails[2], {
    to: user.email,
    subject: /cannot deliver/,
    path: `/addresses/edit/${address.address_id}`,
    says,
  });
});

test.each([
  ['delivery', 'Delivery by 04/03/2026 to Outlet'],
  ['pick-up', 'Ready by 04/03/2026 to pick up at 1 Jalan Contoh'],
])('an order for %s is confirmed with its lines, total and dates', async (way, arrival) => {
  await at('2026-03-02 10:00');
  const user = await backend.newCustomer();
  const { body } = await user.order({
    cart_id: await cartWorth(user, 61_725, 2),
    shipping_address_id: way === 'delivery' ? user.addressId : null,
    po_reference: 'PO-77',
  });
  const mails = await deliver();

  expect(mails).toHaveLength(1);
  expectLetter(mails[0], {
    to: user.email,
    subject: /^Order \S+\d{5} received$/,
    path: `/orders/${body.order_number}`,
    says: ['2 × Test item', 'RM1,234.50', 'PO-77', 'due by 09/03/2026', arrival],
  });
});

test('markup and line breaks in a business name stay text', async () => {
  const business_name = '<img src=x> & "Co"\r\nBcc: spy@test.example\r\n\r\nPay here';
  const asText = '<img src=x> & "Co" Bcc: spy@test.example Pay here';
  await applicantWhoIs('pending-review', 'horeca', {
    forms_business_registration: { business_name },
  });
  const [mail] = await deliver();

  expect(mail).toMatchObject({ recipients: [OFFICE], subject: `New application from ${asText}` });
  expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
  expect(mail.text).toContain(asText);
  expect(mail.html).not.toContain('<img');
  expect(mail.html).toContain('&#60;img src=x&#62; &#38; &#34;Co&#34; Bcc');
});

test('with no staff address, an application is submitted and nothing is sent', async () => {
  await withSettings({ staff_email: '' }, 'office_settings');
  await applicantWhoIs('pending-review');

  expect(await backend.runJob('notify')).toMatchObject({ body: { sent: 0, failed: 0 } });
});
