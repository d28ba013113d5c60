import { expect, test } from 'vitest';
import { auditOf, documentsOf, outboxOf, profileOf, staff } from '../support/accounts.ts';
import {
  answersFor,
  applicationOf,
  fillApplication,
  submitApplication,
} from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const start = (user, category) => user.api.rpc('start_application', { category });
const filledParts = async (user) =>
  Object.entries(await applicationOf(user))
    .filter(([part, value]) => part !== 'summary' && value && value.length !== 0)
    .map(([part]) => part);

test('a form needs an application of its own category', async () => {
  const user = await backend.newApplicant();
  const table = 'forms_retail_information';
  const save = () => user.api.from(table).insert(answersFor('retail')[table]);

  expect(outcome(await save())).toBe('409 no_application');
  expect(outcome(await start(user, 'wholesale'))).toBe('400 invalid_category');
  await ok(start(user, 'horeca'));
  expect(await profileOf(user)).toMatchObject({
    status: 'initiated',
    category: 'horeca',
    customer_id: user.id,
  });
  expect(outcome(await save())).toBe('409 wrong_category');
});

test.each([
  ['horeca', 'retail'],
  ['retail', 'horeca'],
])('choosing %s again keeps the answers, and switching to %s deletes them', async (from, to) => {
  const bystander = await fillApplication(backend, from);
  const user = await fillApplication(backend, from);
  const parts = await filledParts(user);
  expect(parts).not.toEqual([]);

  await ok(start(user, from));
  expect(await filledParts(user)).toEqual(parts);
  await ok(start(user, to));
  expect(await filledParts(user)).toEqual([]);
  expect(await profileOf(user)).toMatchObject({ status: 'initiated', category: to });
  expect(await filledParts(bystander)).toEqual(parts);
});

test.each([
  ['retail information', 'retail', { forms_retail_information: null }],
  ['business registration', 'horeca', { forms_business_registration: null }],
  ['business documents', 'horeca', { forms_user_documents: null }],
  ['banking details', 'horeca', { forms_banking_details: null }],
  ['billing information', 'horeca', { forms_billing_information: null }],
  ['reference information', 'horeca', { forms_reference_information: null }],
  ['terms and conditions', 'horeca', { forms_terms_and_conditions: { is_signed: false } }],
  ['data protection', 'horeca', { forms_data_protection: { is_signed: false } }],
  ['declaration', 'horeca', { forms_declaration: null }],
])('submitting without %s is refused, naming that step', async (step, category, overrides) => {
  const user = await fillApplication(backend, category, overrides);

  expect((await user.api.rpc('submit_application')).error).toMatchObject({
    hint: 'incomplete',
    message: `Please complete these steps first: ${step}.`,
  });
  expect(await profileOf(user)).toMatchObject({ status: 'initiated' });
});

test('submitting, even with no outlet, gives the customer its details and tells staff once', async () => {
  const user = await submitApplication(backend, 'horeca', {
    forms_business_registration: {
      business_name: 'Kafe Dua',
      business_registration_number: '77-K',
    },
    forms_outlet_information: [],
  });

  expect(outcome(await user.api.rpc('submit_application'))).toBe('409 application_locked');
  expect(await ok(staff.api.from('customers').select().eq('id', user.id).single())).toMatchObject({
    status: 'pending-review',
    business_name: 'Kafe Dua',
    registration_number: '77-K',
    tin_number: 'EI00000000010',
    billing_address: '8 Jalan Ujian, 47301 Petaling Jaya, Selangor, Malaysia',
  });
  expect((await applicationOf(user)).summary.date_submitted).not.toBeNull();
  expect(await documentsOf(user)).toMatchObject([{ is_submitted: true }]);
  expect(await auditOf(user)).toMatchObject([
    { action: 'application-submitted', actor_id: user.id },
  ]);
  expect(await outboxOf(user)).toMatchObject([{ kind: 'new-application' }]);
});
