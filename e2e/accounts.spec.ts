import { submitApplication } from '../supabase/tests/support/applications.ts';
import { ok } from '../supabase/tests/support/harness.ts';
import { button, fact, field, link, logIn } from './support/actions.ts';
import {
  approve,
  confirmDialog,
  fill,
  fillAddress,
  fillStaffForm,
  PICTURE,
  staffPage,
} from './support/applying.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';

test('the second of two staff is told, then changes terms and deletes the user @long', async ({
  page,
  browser,
  backend,
}) => {
  const applicant = await submitApplication(backend, 'horeca');
  const path = `/admin/manage-applications/${applicant.id}`;
  await logIn(page, 'admin@bekal.example', path);
  await fillStaffForm(page);
  const colleague = await staffPage(browser, backend, path);
  await approve(colleague);
  await colleague.context().close();

  await button(page, 'Approve').click();
  await confirmDialog(page, 'Approve');
  await expect(page.getByText(/Someone else has just changed this application/)).toBeVisible();

  await button(page, 'Change terms').click();
  await field(page.getByRole('dialog'), 'Approved credit overdue limit').fill('4500');
  await confirmDialog(page, 'Save terms');
  await expect(page.getByText('Overdue limit: RM2,000.00 → RM4,500.00')).toBeVisible();
  await expect(fact(page, 'Status')).toHaveText('Approved');
  await button(page, 'Undo Approval').click();
  await confirmDialog(page, 'Revert');
  await expect(field(page, 'Remark')).toBeEnabled();

  await page.goto('/admin/manage-applications?status=pending-review');
  await button(page, `Delete ${applicant.email}`).click();
  await confirmDialog(page, 'Delete');
  await expect(page.getByText(`${applicant.email} has been deleted.`)).toBeVisible();
  await expect(link(page, applicant.email)).toHaveCount(0);
});

test('a customer adds, edits and removes addresses @long', async ({ page, backend }) => {
  const customer = await backend.newCustomer();
  await backend.newAddress(customer.id, { outlet_name: 'Central' });
  await logIn(page, customer.email, '/addresses');
  await link(page, 'Add Address').click();
  await button(page, 'Save').click();
  await expect(page.getByText('Please fill out all fields.')).toBeVisible();
  await fill(page, {
    'Outlet name': 'CENTRAL',
    'Person in charge': 'Ali',
    'Phone number': '0123456789',
  });
  await fillAddress(page, '7 Jalan Baru', '41000', 'Klang');
  await button(page, 'Save').click();
  await expect(
    page.getByRole('main').getByText('An address with the name "CENTRAL" already exists.'),
  ).toBeVisible();
  await field(page, 'Outlet name').fill('Klang');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Klang' })).toContainText('Pending review');

  await link(page, 'Edit Central').click();
  await field(page, 'Person in charge').fill('Abu');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Saving changes will require reapproval.');
  await confirmDialog(page, 'Continue');
  await expect(page.getByRole('region', { name: 'Central' })).toContainText('Pending review');
  await button(page, 'Remove Central').click();
  await confirmDialog(page, 'Remove');
  await expect(page.getByRole('region', { name: 'Central' })).toHaveCount(0);
});

test('a customer edits the profile and adds documents, but keeps the submitted ones @long', async ({
  page,
}) => {
  await logIn(page, 'weekly@bekal.example', '/profile');
  await link(page, 'Edit Profile').click();
  await page.getByLabel(/^Phone/).fill('011-2345 6789');
  await button(page, 'Save').click();
  await expect(fact(page, 'Phone')).toHaveText('+60 11 2345 6789');

  await field(page, 'Documents to upload').setInputFiles({
    name: 'halal.png',
    mimeType: 'image/png',
    buffer: PICTURE,
  });
  await expect(button(page, 'Remove halal.png')).toBeVisible();
  await expect(button(page, 'SSM certificate.png')).toBeVisible();
  await expect(button(page, 'Remove SSM certificate.png')).toHaveCount(0);
});

test('on a phone, Back keeps an edit, and a conflict comes into view @long', async ({
  page,
  backend,
}) => {
  const customer = await backend.newCustomer();
  const address_id = await backend.newAddress(customer.id, { outlet_name: 'Central' });
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, customer.email, '/addresses');
  await page.goto(`/addresses/edit/${address_id}`);
  await field(page, 'Outlet name').fill('Sentral');
  await button(page, 'Back').click();
  await expect(link(page, 'Add Address')).toBeVisible();

  await page.goto(`/addresses/edit/${address_id}`);
  await expect(page.getByRole('note')).toContainText('is not saved yet');
  await expect(field(page, 'Outlet name')).toHaveValue('Sentral');

  await ok(customer.api.rpc('save_address', { address_id, address: { outlet_name: 'Pusat' } }));
  await field(page, 'Outlet name').press('Enter');
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Keep mine')).toBeInViewport();
  await inspect(page);
});
