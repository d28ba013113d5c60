import type { ReactElement } from 'react';
import type { ShopSettings } from '@/features/settings';

import { PolicyPage } from './PolicyPage';

const sections = ({ company_name }: ShopSettings): Record<string, string[]> => ({
  Returns: [
    `Goods sold by ${company_name} are not returnable. Once frozen food has left our care we cannot know how it was kept, so we cannot sell it again.`,
  ],
  'Check your order': [
    'Please check the goods against the invoice when they are delivered or picked up, and put them into a freezer straight away.',
  ],
  'Incorrect or missing items': [
    'Keep an incorrect item unopened at -18°C, and report it to customer service as soon as you can. Give the invoice number, the item and the quantity. A photo helps.',
    'We will arrange to exchange it or issue a credit note. We may not be able to do either for an item that has thawed or been used.',
  ],
  'Credit notes and refunds': [
    'A credit note is set against its invoice and shows on your statement. If that invoice is already paid, the credit goes to your oldest unpaid invoice, or waits for your next order on credit.',
    'The same happens if you pay for something twice. When your account is in credit, you may ask us to refund it.',
  ],
  'Cancelling an order': [
    'Contact us as early as you can. An order that has not been packed can usually be cancelled, and is then credited in full.',
  ],
});

export default function ReturnsPolicyPage(): ReactElement {
  return (
    <PolicyPage
      title="Return and Refund Policy"
      summary="Frozen goods cannot be returned, but we put right any order that we got wrong."
      sections={sections}
    />
  );
}
