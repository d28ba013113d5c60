/** What an applicant agrees to, clause by clause. */
export interface Clauses {
  /** The page on which the owner writes them. */
  page?: string;
  /** Given the wholesaler's name. They stand until that page is written. */
  usual: (company: string) => string[];
}

export const termsAndConditions: Clauses = {
  page: 'credit-terms',
  usual: (company) => [
    `${company} decides whether to grant credit, and sets its limit and period.`,
  ],
};

export const dataProtection: Clauses = {
  page: 'data-notice',
  usual: (company) => [
    `${company} receives the details and documents in this application, to assess it and to run the account.`,
  ],
};

export const declarationClauses: Clauses = {
  usual: (company) => [
    'I am at least 18 years old and am authorised to apply on behalf of this business.',
    'The information and documents in this application are true and complete.',
    `I authorise ${company} to check them with the bank and the suppliers named, and understand that false information may lead to the account being refused or closed.`,
  ],
};
