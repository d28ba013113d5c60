import { plainMoney } from '../../../../lib/money.ts';
import type { ExportedCustomer } from '../batch.ts';
import { dialled } from '../cells.ts';
import { addressCells, blanks, NONE, registrationOf, table, type Row } from './table.ts';

const CUSTOMER = blanks(
  'CODE(10),COMPANYNAME(100),CONTROLACCOUNT(10),AGENT(10),CREDITTERM(10),CREDITLIMIT,OVERDUELIMIT,PRICETAG(10),BRN(30),TIN(14),IDNO(20),BRANCHTYPE,BRANCHNAME(100),ADDRESS1(60),ADDRESS2(60),ADDRESS3(60),ADDRESS4(60),POSTCODE(10),CITY(50),STATE(50),COUNTRY(2),ATTENTION(70),PHONE1(200),EMAIL(200)',
  { 'AGENT(10)': NONE, BRANCHTYPE: 'B', 'BRANCHNAME(100)': 'BILLING' },
);

const customerRow = (customer: ExportedCustomer): Row => ({
  'CODE(10)': customer.code,
  'COMPANYNAME(100)': customer.name,
  'CONTROLACCOUNT(10)': customer.control_account,
  'AGENT(10)': customer.agent,
  'CREDITTERM(10)': customer.term,
  CREDITLIMIT: plainMoney(customer.credit_limit_sen),
  OVERDUELIMIT: plainMoney(customer.overdue_limit_sen),
  'PRICETAG(10)': customer.price_tag,
  'BRN(30)': customer.registration_number,
  'TIN(14)': customer.tin_number,
  'IDNO(20)': registrationOf(customer.registration_number),
  ...addressCells(customer.postal_address),
  'ATTENTION(70)': customer.person_in_charge,
  'PHONE1(200)': dialled(customer.phone_number),
  'EMAIL(200)': customer.email,
});

/** One who goes under the default code would overwrite that shared account. */
export const customersTable = (customers: ExportedCustomer[]): string[][] =>
  table(CUSTOMER, customers.filter(({ has_own_code }) => has_own_code).map(customerRow));
