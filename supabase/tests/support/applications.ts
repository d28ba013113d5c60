// Applications made through supabase-js. The browser tests use these too, so Vitest stays out.
import { randomInt } from 'node:crypto';
import { ok, unique } from './harness.ts';

/** A valid form for approving either category. */
export const STAFF_FORM = {
  account_number: '300-000',
  approved_credit_limit_sen: 300_000,
  approved_credit_overdue_limit_sen: 200_000,
  price_tag: 'P_14Days',
  agent: 'P_Office',
  term: 'P_14Days',
  submitted_by: 'Farid',
  approved_by: 'Mei Ling',
  date_updated: '2026-03-02',
  remark: 'Internal: the references were slow to answer',
};

export const IC_NUMBER = '790215-10-5533';
export const BANK_ACCOUNT = '514099887766554';

const PHONE = '+60123456789';
const PLACE = {
  address_line_1: '8 Jalan Ujian',
  postal_code: '47301',
  city: 'Petaling Jaya',
  state: 'Selangor',
  country: 'Malaysia',
};

/** A valid outlet, or delivery address. */
export const outlet = (outlet_name = unique('Outlet '), fields = {}) => ({
  ...PLACE,
  outlet_name,
  person_in_charge: 'Aminah',
  phone_number: PHONE,
  ...fields,
});

const contact = (role) => ({
  [`${role}_contact_1_name`]: 'Kumar',
  [`${role}_contact_1_phone_number`]: PHONE,
  [`${role}_contact_1_email`]: 'accounts@test.example',
});

/** Valid answers by table: the required fields and no others. */
export function answersFor(category) {
  if (category === 'retail') {
    return {
      forms_retail_information: {
        ...PLACE,
        person_in_charge: unique('Siti '),
        phone_number: PHONE,
      },
    };
  }
  return {
    forms_business_registration: {
      ...PLACE,
      business_name: unique('Restoran '),
      business_email: 'office@test.example',
      business_registration_number: `2019${randomInt(1e7, 1e8)}`,
      date_incorporated: '2019-05-20',
      authorised_capital_sen: 10_000_000,
      paid_up_capital_sen: 5_000_000,
      name_of_md_or_gm: 'Tan Ah Kow',
      name_of_purchasing_manager: 'Aminah',
      email_of_md_or_gm: 'tan@test.example',
      fax_of_md_or_gm: '+60378001234',
      phone_number_of_md_or_gm: PHONE,
    },
    forms_banking_details: {
      name_of_bank: 'Bank Contoh',
      branch: 'Petaling Jaya',
      a_c_no: BANK_ACCOUNT,
      swift_code: 'CNTHMYKL',
    },
    forms_billing_information: { ...contact('billing'), ...contact('payment') },
    forms_reference_information: { supplier_1_name: 'Pembekal Contoh', supplier_1_tel: PHONE },
    forms_outlet_information: [outlet('Bangsar'), outlet('Cheras')],
    forms_terms_and_conditions: { is_signed: true },
    forms_data_protection: { is_signed: true },
    forms_declaration: {
      name: 'Tan Ah Kow',
      position: 'Director',
      ic_number: IC_NUMBER,
      date: '2026-03-01',
    },
  };
}

/** A picture of one pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const bucketOf = (user) => user.api.storage.from('user-documents');

/** Stores a file in the user's folder without listing it, and returns its key. */
export async function upload(user) {
  const path = `${user.id}/${unique('file-')}.png`;
  await ok(bucketOf(user).upload(path, PNG, { contentType: 'image/png' }));
  return path;
}

/** Stores a file and lists it. */
export async function addDocument(user, file_name = `${unique('Scan ')}.png`) {
  const path = await upload(user);
  return { path, form_id: await ok(user.api.rpc('add_document', { path, file_name })) };
}

/**
 * A new applicant with a complete application that is not yet submitted. `overrides` is keyed by
 * table: an object changes those fields, a list replaces the outlets, and null leaves the step out.
 */
export async function fillApplication(backend, category, overrides = {}) {
  const user = await backend.newApplicant();
  await ok(user.api.rpc('start_application', { category }));
  for (const [table, answers] of Object.entries(answersFor(category))) {
    const given = overrides[table];
    if (given === null) continue;
    const rows = Array.isArray(answers) ? (given ?? answers) : [{ ...answers, ...given }];
    for (const row of rows) await ok(user.api.from(table).insert(row));
  }
  const hasDocument = category === 'horeca' && overrides['forms_user_documents'] !== null;
  return { ...user, document: hasDocument ? await addDocument(user, 'SSM.png') : undefined };
}

/** A new applicant, logged in, whose application awaits review. See `fillApplication`. */
export async function submitApplication(backend, category, overrides = {}) {
  const user = await fillApplication(backend, category, overrides);
  await ok(user.api.rpc('submit_application'));
  return user;
}

/** The applicant's application as the reader sees it. */
export const applicationOf = (applicant, reader = applicant) =>
  ok(reader.api.rpc('get_application', { user_id: applicant.id }));

export const REASON = 'The certificate has expired';

/** Decides on the latest version, with a valid form and reason unless told otherwise. */
export async function decide(staff, applicant, status, more = {}) {
  const { summary } = await applicationOf(applicant, staff);
  return staff.api.rpc('decide_application', {
    user_id: applicant.id,
    status,
    version: summary.version,
    staff_form: STAFF_FORM,
    reason: REASON,
    ...more,
  });
}
