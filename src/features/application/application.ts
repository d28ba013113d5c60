import type { TableRow, ViewRow } from '@/lib/rows';

export type Category = 'horeca' | 'retail';

/** The forms of which an application has one row each. */
export type FormTable =
  | 'forms_business_registration'
  | 'forms_banking_details'
  | 'forms_billing_information'
  | 'forms_reference_information'
  | 'forms_terms_and_conditions'
  | 'forms_data_protection'
  | 'forms_declaration'
  | 'forms_retail_information';

export type Outlet = TableRow<'forms_outlet_information'>;

export type ApplicationSummary = ViewRow<
  'forms_applications_view',
  | 'first_name'
  | 'last_name'
  | 'customer_id'
  | 'category'
  | 'business_name'
  | 'application_id'
  | 'date_submitted'
  | 'version'
>;

/** What get_application returns. A form is null until it has been saved. */
export type Application = { [Table in FormTable]: TableRow<Table> | null } & {
  summary: ApplicationSummary;
  outlets: Outlet[];
  document_count: number;
  /** Staff only. */
  staff_form: Partial<TableRow<'forms_horeca_staff_form'>> | null;
  /** The applicant only, and only while rejected. */
  rejection_reason: string | null;
};
