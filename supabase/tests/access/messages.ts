// Part of the access table in table.ts: the inbox and WhatsApp notices.
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { withSettings } from '../support/scenes.ts';
import { BOOK_READERS, either, EVERYONE, MANAGER, NOBODY, OFFICE, SALES } from './callers.ts';

const phone = '+60170000001';
const byCustomer = (s) => ({ customer_id: s.customer.id });
const byDraft = (s) => ({ id: s.inboxDraft });
const asRead = (s) => ({ ...byDraft(s), version: 1 });
const number = (s) => ({ ...byCustomer(s), phone });

export async function addMessageRows({ api }, { id: customer_id }) {
  await backend.insert('public.whatsapp_numbers', { customer_id, phone });
  const notice = { kind: 'stopped', status: 'withdrawn', next_attempt_at: null };
  await backend.insert('public.whatsapp_notices', { customer_id, phone, ...notice });
  return { inboxDraft: await ok(api.rpc('paste_into_inbox', { customer_id, text: 'Hello' })) };
}

export const RELATIONS = {
  inbox_drafts: { row: byDraft, read: SALES },
  inbox_drafts_view: { row: byDraft, read: SALES },
  inbox_messages: { row: (s) => ({ draft_id: s.inboxDraft }), read: SALES },
  whatsapp_notices: { row: byCustomer, read: OFFICE },
  whatsapp_notices_view: { row: byCustomer, read: OFFICE },
  whatsapp_numbers: { row: byCustomer, read: BOOK_READERS },
  whatsapp_numbers_view: { row: byCustomer, read: BOOK_READERS },
};

export const FUNCTIONS = {
  assign_inbox_draft: { args: (s) => ({ ...byDraft(s), ...byCustomer(s) }), call: SALES },
  claim_inbox_draft: { args: () => ({}), call: NOBODY },
  claim_whatsapp_notice: { args: () => ({}), call: NOBODY },
  confirm_inbox_draft: {
    args: (s) => ({
      ...asRead(s),
      desk_order: { ...byCustomer(s), items: [{ ...s.product, quantity: 1 }] },
    }),
    call: SALES,
  },
  dismiss_inbox_draft: { args: asRead, call: SALES },
  finish_whatsapp_notice: { args: () => ({ id: 0, outcome: 'accepted' }), call: NOBODY },
  paste_into_inbox: { args: (s) => ({ ...byCustomer(s), text: '2 ayam' }), call: SALES },
  receive_messages: { args: () => ({ messages: [] }), call: NOBODY },
  receive_notice_reports: { args: () => ({ reports: [] }), call: NOBODY },
  remove_whatsapp_number: { args: number, call: either(MANAGER, SALES) },
  reopen_inbox_draft: { args: byDraft, call: SALES },
  save_inbox_reading: { args: (s) => ({ ...asRead(s), reading: {} }), call: NOBODY },
  start_whatsapp_notices: {
    prepare: () => withSettings({ sends_whatsapp_notices: true }),
    args: number,
    call: either(MANAGER, SALES),
  },
  whatsapp_consent_wording: { args: () => ({}), call: EVERYONE.slice(1) },
};
