import type { ReactElement } from 'react';
import type { ShopSettings } from '@/features/settings';

import { PolicyPage } from './PolicyPage';

const sections = ({ company_name }: ShopSettings): Record<string, string[]> => ({
  'Who we are': [
    `${company_name} is responsible for the personal data given on this site, under Malaysia's Personal Data Protection Act 2010.`,
  ],
  'What we collect': [
    'Your email address and name; the details, contacts, identity-card number, bank details and documents in your application; your delivery addresses; and your orders and payments.',
    'Card details are entered on the payment provider’s page. We never see the whole card number, and keep only its masked form, type, expiry and holder.',
  ],
  'Why we use it': [
    'To assess your application, run your account, deliver and invoice orders, collect payment, write to you about those things, and meet our legal duties.',
  ],
  'Who else sees it': [
    'Our hosting, email, delivery and payment providers, the bank and suppliers that you name as references, our professional advisers, and the authorities where the law requires. Some providers may hold data outside Malaysia. We do not sell it.',
  ],
  'Your browser': [
    'The site stores your login in your browser until you log out, and unsaved form answers until you close the tab. It uses no advertising or tracking cookies. The map on the contact page loads from Google only if you ask for it.',
  ],
  'How long we keep it': [
    'For as long as you have an account. If your login is deleted, its application and documents go with it. Invoices and payments are kept for as long as tax law requires.',
  ],
  'Your rights': [
    'You may ask to see or correct your data, limit its use, or withdraw your consent. Without some of it we cannot keep an account open.',
  ],
});

export default function PrivacyPolicyPage(): ReactElement {
  return (
    <PolicyPage
      title="Privacy Policy"
      summary="What personal data we hold, why, and your rights over it."
      sections={sections}
    />
  );
}
