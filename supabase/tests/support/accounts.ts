import { decide, submitApplication } from './applications.ts';
import { backend } from './backend.ts';
import { ok } from './harness.ts';

/** One member of staff for the tests that need no particular one. */
export const staff = await backend.newStaff();

/** An applicant whose application has reached this status by the usual steps. */
export async function applicantWhoIs(status, category = 'retail', overrides = {}) {
  const user = await submitApplication(backend, category, overrides);
  if (status === 'pending-review') return user;
  await ok(decide(staff, user, status === 're-apply' ? 'rejected' : status));
  if (status === 're-apply') await ok(user.api.rpc('reapply'));
  return user;
}

export const profileOf = (user) =>
  ok(user.api.from('profiles_view').select().eq('id', user.id).single());

/** The addresses that are not deleted, by name. */
export const addressesOf = (user) =>
  ok(
    user.api.from('shipping_addresses_view').select().eq('is_deleted', false).order('outlet_name'),
  );

export const documentsOf = (user) => ok(user.api.from('forms_user_documents').select());

const trail = (table) => (user) =>
  ok(staff.api.from(table).select().eq('customer_id', user.id).order('id'));
export const auditOf = trail('audit_entries');
export const outboxOf = trail('mail_outbox');

export const decideAddress = ({ address_id, version }, is_deliverable) =>
  staff.api.rpc('decide_address', { address_id, is_deliverable, version });

export const editAddress = (user, address, fields) =>
  user.api.rpc('save_address', {
    address_id: address.address_id,
    address: { ...address, ...fields },
  });
