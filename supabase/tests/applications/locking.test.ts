import { expect, test } from 'vitest';
import { applicantWhoIs, profileOf, staff } from '../support/accounts.ts';
import {
  answersFor,
  applicationOf,
  bucketOf,
  decide,
  fillApplication,
  outlet,
  REASON,
  STAFF_FORM,
  upload,
} from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const LOCKED = '409 application_locked';

test.each(
  ['pending-review', 'approved', 'rejected'].flatMap((status) => [
    [status, 'horeca'],
    [status, 'retail'],
  ]),
)('once %s, no %s form can be changed', async (status, category) => {
  const user = await applicantWhoIs(status, category);
  const from = (table) => user.api.from(table);
  const other = category === 'horeca' ? 'retail' : 'horeca';

  for (const [table, answers] of Object.entries(answersFor(category))) {
    const [row] = [answers].flat();
    expect(outcome(await from(table).update(row).eq('user_id', user.id)), table).toBe(LOCKED);
    expect(outcome(await from(table).upsert(row)), table).toBe(LOCKED);
  }
  expect(outcome(await user.api.rpc('start_application', { category: other }))).toBe(LOCKED);
});

test.each(['pending-review', 'rejected'])(
  'while %s, outlets and files stay as submitted',
  async (status) => {
    const user = await fillApplication(backend, 'horeca');
    const spare = await upload(user);
    await ok(user.api.rpc('submit_application'));
    if (status === 'rejected') await ok(decide(staff, user, status));
    const { form_id, path } = user.document;
    const outlets = () => user.api.from('forms_outlet_information');

    expect(outcome(await outlets().insert(outlet()))).toBe(LOCKED);
    expect(outcome(await outlets().delete().eq('user_id', user.id))).toBe(LOCKED);
    await expect(upload(user)).rejects.toThrow(/security|denied|authori[sz]ed/i);
    expect(
      outcome(await user.api.rpc('add_document', { path: spare, file_name: 'Late.png' })),
    ).toBe(LOCKED);
    expect(outcome(await user.api.rpc('remove_document', { form_id }))).toBe('409 file_locked');
    await bucketOf(user).remove([path]);
    expect((await bucketOf(user).download(path)).error).toBeNull();
  },
);

test('re-applying keeps the answers and opens forms and files until the next submission', async () => {
  const user = await applicantWhoIs('rejected', 'horeca');
  const before = await applicationOf(user);
  const rename = (business_name) =>
    user.api.from('forms_business_registration').update({ business_name }).eq('user_id', user.id);
  await ok(user.api.rpc('reapply'));

  expect(await applicationOf(user)).toEqual({
    ...before,
    summary: expect.objectContaining({ status: 're-apply' }),
    rejection_reason: null,
  });
  await ok(rename('Kafe Baharu'));
  await ok(user.api.rpc('remove_document', { form_id: user.document.form_id }));
  await ok(user.api.rpc('add_document', { path: await upload(user), file_name: 'SSM.png' }));
  await ok(user.api.rpc('submit_application'));
  expect(await profileOf(user)).toMatchObject({
    status: 'pending-review',
    business_name: 'Kafe Baharu',
  });
  expect(outcome(await rename('Kafe Lain'))).toBe(LOCKED);
});

test.each(['pending-review', 'approved', 're-apply'])(
  'an applicant who is %s cannot re-apply',
  async (status) => {
    const user = await applicantWhoIs(status);

    expect(outcome(await user.api.rpc('reapply'))).toBe('409 invalid_transition');
  },
);

test('an applicant cannot approve themselves', async () => {
  const user = await applicantWhoIs('pending-review');

  expect(outcome(await decide(user, user, 'approved'))).toBe('403 staff_only');
  await user.api.from('forms_applications').update({ status: 'approved' }).eq('user_id', user.id);
  expect((await applicationOf(user)).summary).toMatchObject({
    status: 'pending-review',
    version: 2,
  });
});

test.each(['horeca', 'retail'])(
  'a %s applicant reads the reason only while rejected, and never a remark',
  async (category) => {
    const user = await applicantWhoIs('pending-review', category);

    for (const status of ['approved', 'pending-review', 'approved', 'rejected', 'pending-review']) {
      await ok(decide(staff, user, status));
      const application = await applicationOf(user);
      expect(application).toMatchObject({
        staff_form: null,
        rejection_reason: status === 'rejected' ? REASON : null,
      });
      expect(JSON.stringify(application)).not.toContain(STAFF_FORM.remark);
    }
  },
);
