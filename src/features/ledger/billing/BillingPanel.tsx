import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { editOf, type Values } from '@/components/form/edits';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { useCan } from '@/features/auth';
import { toast } from '@/lib/toast';
import { useBilling, useChangeBilling, type Billing } from './queries';

const either = (yes: string, no: string): Field['options'] => [
  { value: 'true', label: yes },
  { value: 'false', label: no },
];

const FIELDS: Field[] = [
  {
    name: 'billing_emails',
    label: 'Billing contacts',
    kind: 'paragraph',
    optional: true,
    wide: true,
    maxLength: 1300,
    hint: 'Up to five email addresses, one on each line.',
  },
  {
    name: 'splits_by_outlet',
    label: 'Statement layout',
    options: either('Split by outlet', 'One list'),
  },
];

const ACCOUNTS_FIELDS: Field[] = [
  {
    name: 'gets_statements',
    label: 'Monthly statements',
    options: either('With everyone’s', 'Never mailed'),
  },
  {
    name: 'gets_reminders',
    label: 'Reminders',
    options: either('On the shop’s schedule', 'Never sent'),
  },
];

const toChanges = ({ billing_emails: typed, ...others }: Values): Values => ({
  ...others,
  ...(typed !== undefined && {
    billing_emails: typeof typed === 'string' ? typed.split(/[\s,;]+/).filter(Boolean) : [],
  }),
});

function Preferences({ billing }: { billing: Billing }): ReactElement {
  const change = useChangeBilling(billing.customer_id);
  const keepsBooks = useCan('books');
  const [isOpen, setIsOpen] = useState(false);
  const emails = billing.billing_emails.join('\n');
  const edit = (
    <Button
      variant="subtle"
      size="compact-md"
      aria-label="Change billing"
      onClick={() => setIsOpen(true)}
    >
      Change
    </Button>
  );
  return (
    <Panel title="Billing" action={edit}>
      <Facts
        stacked
        facts={[
          [
            'Billing contacts',
            emails ||
              'None. Statements and reminders go to the account’s managers, or else to its email address.',
          ],
          ['Statement layout', billing.splits_by_outlet ? 'Split by outlet' : 'One list'],
          !billing.gets_statements && ['Monthly statements', 'Never mailed'],
          !billing.gets_reminders && ['Reminders', 'Never sent'],
        ]}
      />
      <FormDialog
        opened={isOpen}
        title="Billing"
        text="Billing contacts get the statements and reminders, in place of the managers. They need no login."
        fields={keepsBooks ? [...FIELDS, ...ACCOUNTS_FIELDS] : FIELDS}
        saved={{ ...billing, billing_emails: emails }}
        submitLabel="Save"
        onSave={({ changes }) =>
          change
            .mutateAsync(editOf(toChanges(changes), billing))
            .then(() => toast.success('The billing details have been saved.'))
        }
        onClose={() => setIsOpen(false)}
      />
    </Panel>
  );
}

/** Who gets a customer's statements and reminders. Its managers and staff both see this. */
export function BillingPanel({ customerId }: { customerId: string }): ReactElement {
  return (
    <Loaded query={useBilling(customerId)}>
      {(billing) => billing && <Preferences billing={billing} />}
    </Loaded>
  );
}
