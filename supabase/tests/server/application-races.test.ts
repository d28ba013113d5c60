import { expect, test } from 'vitest';
import {
  addressesOf,
  applicantWhoIs,
  auditOf,
  outboxOf,
  profileOf,
  staff,
} from '../support/accounts.ts';
import { applicationOf, decide, fillApplication } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, mailServer, notifyThrough } from '../support/mail.ts';
import { outcome } from '../support/scenes.ts';
import { outcomes, race, times, untilWaiting } from './race.ts';

/** Starts the second request while the first is stopped at its write to the table. */
async function overlap(table, first, second) {
  const replies = [];
  await backend.database.transaction(async (sql) => {
    await sql.script(`lock table public.${table} in share mode`);
    for (const start of [first, second]) {
      replies.push(Promise.resolve(start()));
      await untilWaiting(sql, replies.length);
    }
  });
  return Promise.all(replies);
}

test('of two staff deciding at once, the second is told and saves nothing', async () => {
  const user = await applicantWhoIs('pending-review', 'horeca');
  const colleague = await backend.newStaff();
  const [first, second] = await overlap(
    'audit_entries',
    () => decide(staff, user, 'approved'),
    () => decide(colleague, user, 'rejected'),
  );

  expect(first.error).toBeNull();
  expect(second.error).toMatchObject({
    hint: 'stale',
    message: expect.stringContaining('now approved'),
  });
  expect(await profileOf(user)).toMatchObject({ status: 'approved' });
  expect(await addressesOf(user)).toHaveLength(3);
  expect(await auditOf(user)).toHaveLength(2);
  expect(await outboxOf(user)).toMatchObject([
    { kind: 'new-application' },
    { kind: 'application-approved' },
  ]);
});

test.each([
  [
    'an edit',
    ({ api, id }) => api.from('forms_banking_details').update({ branch: 'Ipoh' }).eq('user_id', id),
    '409 application_locked',
  ],
  [
    "a file's removal",
    ({ api, document }) => api.rpc('remove_document', { form_id: document.form_id }),
    '409 file_locked',
  ],
  [
    'a switch of category',
    ({ api }) => api.rpc('start_application', { category: 'retail' }),
    '409 application_locked',
  ],
])('%s during a submission is refused', async (_, attempt, refusal) => {
  const user = await fillApplication(backend, 'horeca');
  const [submission, late] = await overlap(
    'audit_entries',
    () => user.api.rpc('submit_application'),
    () => attempt(user),
  );

  expect(submission.error).toBeNull();
  expect(outcome(late)).toBe(refusal);
  expect(await applicationOf(user)).toMatchObject({
    forms_banking_details: { branch: 'Petaling Jaya' },
    document_count: 1,
  });
});

test('simultaneous starts make one application', async () => {
  const user = await backend.newApplicant();
  const replies = await race('customers', () =>
    times(6, (_, turn) =>
      user.api.rpc('start_application', { category: turn % 2 ? 'horeca' : 'retail' }),
    ),
  );

  expect(replies.map(({ error }) => error)).toEqual(Array(6).fill(null));
  expect(await ok(user.api.from('forms_applications').select())).toMatchObject([
    { category: (await profileOf(user)).category, status: 'initiated' },
  ]);
});

test('of two staff deleting each other at once, one remains', async () => {
  const [one, two] = await times(2, () => backend.newStaff());
  const replies = await overlap(
    'audit_entries',
    () => one.api.rpc('delete_user', { user_id: two.id }),
    () => two.api.rpc('delete_user', { user_id: one.id }),
  );

  expect(outcomes(replies)).toEqual(['200', '403 staff_only']);
});

test('several workers at once send each mail once', async () => {
  await dropWaitingMail();
  const user = await backend.newCustomer();
  for (let count = 0; count < 12; count++) await user.orderWorth(100);
  const { port, received } = await mailServer();
  const tallies = await race('mail_outbox', () => times(5, () => notifyThrough(port)));

  expect(tallies.filter(({ sent }) => sent > 0).length).toBeGreaterThan(1);
  expect(received).toHaveLength(12);
  expect(new Set(received.map(({ subject }) => subject)).size).toBe(12);
  expect(await outboxOf(user)).toMatchObject(
    Array(12).fill({ attempts: 1, next_attempt_at: null }),
  );
});
