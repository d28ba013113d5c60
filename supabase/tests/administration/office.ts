import { staff } from '../support/accounts.ts';
import { ok } from '../support/harness.ts';

export const call = (name, args) => staff.api.rpc(name, args);

/** The newest entry of the audit trail. */
export const lastEntry = () =>
  ok(
    staff.api.from('audit_trail_view').select().order('id', { ascending: false }).limit(1).single(),
  );

export const refusalOf = async (request) => (await request).error?.message;
