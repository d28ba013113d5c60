/** What an applicant agrees to, clause by clause, given the wholesaler's name. */
export type Clauses = (company: string) => string[];

export const termsAndConditions: Clauses = (company) => [
  `${company} decides whether to grant credit, and sets its limit and period. It may suspend or cancel credit at any time without prior notice.`,
  'Each invoice must be paid in full on its due date or within the credit period. On 7-day and 14-day terms that is so many days after the invoice date. On 30-day terms it is the last day of the following month.',
  'Interest of 1.5% per month may be charged on an overdue invoice until it is paid.',
  'No order is accepted on credit while an invoice is past due, or if it would take the account over its limit.',
  `If an invoice stays unpaid 5 days after a written reminder, ${company} may close the account and recover what is owed.`,
  'Goods are sold at the prices shown at checkout and are not returnable. An incorrect item must be kept at -18°C and reported to customer service.',
  'The business answers for every order placed through its logins, and will report any change of name, ownership or address promptly.',
  'These terms are governed by the laws of Malaysia.',
];

export const dataProtection: Clauses = (company) => [
  `This notice is given under the Personal Data Protection Act 2010. ${company} collects the names, contact details, identity-card numbers, bank details and documents in this application.`,
  'It uses them to assess the application and the business’s credit, to run the account, to deliver and invoice orders, to collect payment, and to meet its legal duties.',
  'It may share them, for those purposes only, with the bank and suppliers named here, its delivery, payment and hosting providers, its professional advisers and the authorities. It does not sell them.',
  'The fields not marked optional are needed to open an account. The data is kept while the account is open, and afterwards for as long as the law requires.',
  'You may ask to see or correct your data, limit its use or withdraw your consent by writing to the address on the contact page. Withdrawing may mean that the account has to close.',
  'You confirm that the other people named in this application have agreed to their details being given.',
];

export const declarationClauses: Clauses = (company) => [
  'I am at least 18 years old and am authorised to apply on behalf of this business.',
  'The information and documents in this application are true and complete.',
  `I authorise ${company} to check them with the bank and the suppliers named, and understand that false information may lead to the account being refused or closed.`,
];
