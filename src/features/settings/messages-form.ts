import type { SettingsForm } from './forms';

export const MESSAGES: SettingsForm = {
  sections: [
    {
      fields: [
        {
          name: 'uses_inbox',
          label: 'An inbox for orders that come as messages',
          wide: true,
          options: [
            { value: 'false', label: 'Off' },
            { value: 'true', label: 'On' },
          ],
          hint: 'Staff paste messages into it, with no WhatsApp account. It turns itself on when a message comes by WhatsApp.',
        },
        {
          name: 'sends_whatsapp_notices',
          label: 'Order notices on WhatsApp',
          wide: true,
          options: [
            { value: 'false', label: 'Off' },
            { value: 'true', label: 'To customers who agree' },
          ],
          hint: 'This needs a connected WhatsApp Business account with its templates approved. WhatsApp charges for each notice.',
        },
      ],
    },
  ],
};
