import { onTestFinished } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail } from '../support/mail.ts';
import { at, withSettings } from '../support/scenes.ts';

export const changeBilling = (user, customer, changes) =>
  user.api.rpc('change_billing', { customer_id: customer.id, changes });

export const adjust = (customer, kind, amount_sen, more = {}) =>
  staff.api.rpc('record_adjustment', {
    customer_id: customer.id,
    kind,
    amount_sen,
    reason: 'Agreed',
    ...more,
  });

/** The details of the mail of one kind that was queued about a customer, each with its `to`. */
export async function queued({ id }, kind) {
  const mails = await backend.sql(
    'select recipient, details from public.mail_outbox where customer_id = $1 and kind = $2 order by id',
    [id, kind],
  );
  return mails.map(({ recipient, details }) => ({ to: recipient, ...details }));
}

/** Runs the schedule twice at a Malaysian time. */
export async function keepUpAt(time) {
  await at(time);
  await backend.sql('select private.keep_up()');
  await backend.sql('select private.keep_up()');
}

/** Turns on a schedule until the test ends. Other tests' customers, who share the shop, are left out of it. */
export async function withSchedule(settings, ...customers) {
  const [{ before }] = await backend.sql(
    "select coalesce(jsonb_agg(b), '[]')::text as before from public.billing_preferences b",
  );
  await backend.sql(
    `insert into public.billing_preferences (customer_id, gets_statements, gets_reminders)
     select id, false, false from public.customers where not $1::jsonb ? id::text
     on conflict (customer_id) do update set gets_statements = false, gets_reminders = false`,
    [JSON.stringify(customers.map(({ id }) => id))],
  );
  onTestFinished(async () => {
    await backend.sql('delete from public.billing_preferences');
    await backend.sql(
      `insert into public.billing_preferences
       select * from jsonb_populate_recordset(null::public.billing_preferences, $1::jsonb)`,
      [before],
    );
    await backend.sql('delete from public.statement_runs where not is_finished');
    await dropWaitingMail();
  });
  await withSettings(settings, 'office_settings');
}

export const collectionOf = (customer, user = staff) =>
  ok(user.api.from('collections_view').select().eq('customer_id', customer.id).maybeSingle());
