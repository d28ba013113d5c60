import type { ReactElement } from 'react';
import type { ShopSettings } from '@/features/settings';

import { PolicyPage } from './PolicyPage';

const sections = ({ company_name }: ShopSettings): Record<string, string[]> => ({
  'Who may use it': [
    `This site is run by ${company_name} for businesses. You must be at least 18 years old and authorised to act for yours. By using the site you accept these terms.`,
  ],
  'Your account': [
    'Only an approved trade account can order. We may refuse an application, or suspend an account.',
    'Keep your password to yourself and your details up to date. Your business answers for every order placed through its logins.',
  ],
  'Prices and orders': [
    'Prices are in Malaysian ringgit and are those of your account at the time you order. Pictures are illustrations. We can only accept orders up to RM9,999 online; contact us for a larger one.',
    'Orders depend on stock. If we cannot supply something, we credit it.',
  ],
  Payment: [
    'You may pay by card or online banking, or on credit if your account has credit terms. An invoice must be paid in full by its due date.',
    'No order is accepted on credit while an invoice is past due, or beyond your credit limit. Interest of 1.5% per month may be charged on overdue invoices, and credit may be suspended or cancelled without prior notice.',
    'If you do not remedy a non-payment within 5 days of our notice, we may close your account and recover what is owed.',
  ],
  'Fair use': [
    'Do not try to reach another customer’s data, disrupt the site, or pass your prices to others.',
  ],
  Liability: [
    'As far as the law allows, our liability for an order is limited to its price, and does not cover lost profit or goods not kept at -18°C after we hand them over.',
  ],
  'Changes and law': [
    'We may change these terms by publishing them here. An order keeps the terms under which it was placed. The laws of Malaysia apply.',
  ],
});

export default function TermsOfUsePage(): ReactElement {
  return (
    <PolicyPage
      title="Terms of Use"
      summary="The terms on which you use this site and buy from us."
      sections={sections}
    />
  );
}
