import { PASSWORD, unique } from '../supabase/tests/support/harness.ts';
import {
  button,
  confirmAddress,
  fact,
  field,
  heading,
  link,
  linkInMail,
  logIn,
} from './support/actions.ts';
import {
  addToCartAndCheckOut,
  approve,
  confirmDialog,
  fill,
  fillAddress,
  PICTURE,
  staffPage,
} from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';

const BUSINESS = 'Kafe <i>Baru</i> & Co';

async function continueTo(page, title) {
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

async function submitForReview(page) {
  await page.getByLabel('I have carefully read through my information').check();
  await button(page, 'Submit for Review').click();
  await expect(page.getByText('Your application is pending approval.')).toBeVisible();
}

async function registerBusiness(page) {
  await button(page, 'Continue').click();
  await expect(field(page, 'Business name')).toBeFocused();
  await fill(page, { 'Business name': BUSINESS, 'Business email': 'kafe@baru.example' });
  await fillAddress(page, '5 Jalan Baru', '40000', 'Shah Alam');
  await page.reload();
  await expect(field(page, 'State')).toHaveValue('Selangor');
  await fill(page, {
    'Date of incorporation': '15/3/2021',
    // The demo restaurant's number, typed another way.
    'Business registration number': '2021 0100 0010 (1312525 a)',
    'Authorised capital': 'RM 100,000',
    'Paid-up capital': '1.234',
    'Name of MD/GM': 'Siti Baru',
    'Email of MD/GM': 'siti@baru.example',
    'Telephone of MD/GM': '012-345 6789',
    'Fax of MD/GM': '+60 3-5000 0001',
  });
  await field(page, 'Same as above').check();
  await button(page, 'Continue').click();
  await expect(page.getByText('Please enter a valid amount (XXXX.XX)')).toBeVisible();
  await expect(field(page, 'Paid-up capital')).toBeFocused();
  await field(page, 'Paid-up capital').fill('50000.5');
  await continueTo(page, 'Business Documents');
}

async function uploadDocuments(page) {
  await button(page, 'Continue').click();
  await expect(page.getByText('Please upload your full set of SSM documents')).toBeVisible();
  const picture = (name) => ({ name, mimeType: 'image/png', buffer: PICTURE });
  const input = field(page, 'Documents to upload');
  await input.setInputFiles([
    picture('注册 (copy 1).png'),
    { name: 'profile.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') },
    picture('spare.png'),
    { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from('<svg/>') },
  ]);
  await expect(page.getByText('Some files were rejected.')).toBeVisible();
  await button(page, 'Remove spare.png').click();
  await expect(page.getByText('File successfully removed')).toBeVisible();
  await input.setInputFiles(picture('注册 (copy 1).png'));
  await expect(
    page.getByText('Could not upload 注册 (copy 1).png: This file already exists'),
  ).toBeVisible();
  await continueTo(page, 'Banking Details');
}

async function addOutlet(page, name) {
  await button(page, 'Add outlet').click();
  await field(page, 'Outlet name').fill(name);
  await fillAddress(page, `1 Jalan ${name}`, '59100', 'Kuala Lumpur');
  await field(page, 'Same as the MD/GM').check();
  await button(page, 'Save outlet').click();
}

test('a horeca business goes from sign-up to its first delivery', async ({
  page,
  browser,
  backend,
}) => {
  const email = `${unique('kafe')}@test.example`;
  await page.goto('/signup');
  await fill(page, { Email: email, Password: PASSWORD, 'Confirm password': PASSWORD });
  await page.keyboard.press('Enter');
  await confirmAddress(page, backend, email);
  await button(page, 'Apply as HORECA').click();
  await registerBusiness(page);
  await uploadDocuments(page);

  await page.goto('/application');
  await fill(page, {
    'Name of bank': 'Maybank',
    Branch: 'Klang',
    'Account number': '5140-1234 5678',
    'SWIFT code': 'mbbemykl',
  });
  await page.route('**/forms_banking_details*', (route) => route.abort(), { times: 1 });
  await button(page, 'Continue').click();
  await expect(page.getByText(/Check your connection/)).toBeVisible();
  await continueTo(page, 'Billing Information');
  await field(page, 'Same as the MD/GM').check();
  await field(
    page.getByRole('group', { name: 'Primary payment contact' }),
    'Same as above',
  ).check();
  await continueTo(page, 'Reference Information');
  await fill(page, { Name: 'Ayam Segar', Telephone: '03 3000 0003' });
  await continueTo(page, 'Outlet Information');

  await expect(page.getByLabel('as sole outlet')).toBeChecked();
  await addOutlet(page, 'Bangsar');
  await addOutlet(page, 'bangsar ');
  await expect(page.getByRole('main').getByText(/is already used by your business/)).toBeVisible();
  await field(page, 'Outlet name').fill('Pantai');
  await button(page, 'Save outlet').click();
  await continueTo(page, 'Terms and Conditions');
  await button(page, 'Continue').click();
  await expect(page.getByText('Please verify the checkbox requirements.')).toBeVisible();
  await page.getByRole('checkbox').check();
  await continueTo(page, 'Data Protection');
  await page.getByRole('checkbox').check();
  await continueTo(page, 'Declaration');
  await fill(page, { Name: 'Siti Baru', Position: 'Owner', 'IC number': '800101 10 1234' });
  await continueTo(page, 'Review');
  await link(page, 'Edit Banking Details').click();
  await field(page, 'Branch').fill('Shah Alam');
  await page.goBack();
  await link(page, 'Open it and press Continue').click();
  await continueTo(page, 'Review');
  await submitForReview(page);

  const staff = await staffPage(
    browser,
    backend,
    await linkInMail(backend, 'admin@bekal.example', /Baru/),
  );
  await expect(staff.getByRole('heading', { level: 1 })).toHaveText(BUSINESS);
  await expect(staff.getByText('Another account uses this registration number')).toBeVisible();
  await expect(fact(staff, 'Business registration number')).toHaveText('202101000010 (1312525-A)');
  await expect(fact(staff, 'Paid-up capital')).toHaveText('RM50,000.50');
  await expect(fact(staff, 'Telephone of MD/GM')).toHaveText('+60 12 345 6789');
  await expect(fact(staff, 'TIN number')).toContainText('EI00000000010 (the general TIN');
  await button(staff, '注册 (copy 1).png').click();
  await expect(staff.getByRole('dialog').getByRole('img', { name: /注册/ })).toHaveJSProperty(
    'naturalWidth',
    192,
  );
  await staff.keyboard.press('Escape');
  await approve(staff);
  await expect(field(staff, 'Remark')).toBeDisabled();
  await link(staff, 'Review its delivery addresses').click();
  await expect(staff.getByRole('checkbox', { name: /^Approve / })).toHaveCount(3);
  await field(staff, 'Approve Pantai').click();
  await confirmDialog(staff, 'Approve');
  await expect(staff.getByText('Pantai has been set to deliverable.')).toBeVisible();
  await staff.context().close();

  await page.goto(await linkInMail(backend, email, /deliver to Pantai/));
  await expect(page.getByRole('region', { name: 'Pantai' })).toContainText('Deliverable');
  await addToCartAndCheckOut(page);
  await expect(fact(page, 'Remaining credit')).toHaveText('RM2,000.00');
  await button(page, 'Pay on credit').click();
  await expect(fact(page, 'Deliver to')).toContainText('Pantai');
  expect(await linkInMail(backend, email, /Order IVP/)).toBe(page.url());
});

test('a retailer is rejected, applies again, is approved and picks up @long', async ({
  page,
  browser,
  backend,
}) => {
  const { email } = await backend.newApplicant();
  await logIn(page, email);
  await button(page, 'Apply as Retail').click();
  await fill(page, { 'Person in charge': 'Ah Chong', 'Phone number': '0123456789' });
  await fillAddress(page, '3 Jalan Pasar', '43000', 'Kajang');
  await continueTo(page, 'Review');
  await page.getByRole('link', { name: /^Introduction/ }).click();
  await button(page, 'Apply as HORECA').click();
  await expect(page.getByText('All entered retail information will be deleted.')).toBeVisible();
  await confirmDialog(page, 'Cancel');
  await button(page, 'Apply as Retail').click();
  await submitForReview(page);

  const staff = await staffPage(browser, backend, '/admin/manage-applications');
  await staff.getByRole('searchbox').fill(email.toUpperCase());
  await expect(staff.getByRole('row')).toHaveCount(2);
  await staff.getByRole('cell', { name: 'retail' }).click();
  await button(staff, 'Reject').click();
  await field(staff, 'Reason, shown to the applicant').fill('Your TIN is missing.');
  await confirmDialog(staff, 'Reject');

  await page.goto(await linkInMail(backend, email, /not approved/));
  await expect(page.getByText('Your TIN is missing.')).toBeVisible();
  await button(page, 'Click here to Re-Apply').click();
  await button(page, 'Apply as Retail').click();
  await expect(field(page, 'Phone number')).toHaveValue('12 345 6789');
  await page.getByLabel('TIN number').fill('ig 1234567890');
  await continueTo(page, 'Review');
  await submitForReview(page);

  await staff.reload();
  await approve(staff);
  await expect(staff.getByRole('region', { name: 'History' })).toContainText(
    /approved.*submitted.*reopened.*rejected.*submitted/,
  );
  await staff.context().close();

  await page.reload();
  await expect(heading(page, 'Your trade account is approved')).toBeVisible();
  await addToCartAndCheckOut(page);
  await button(page, 'Pay on credit').click();
  await expect(fact(page, 'Pick up at')).toContainText('Shah Alam');
});
