import { Anchor, Button, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Facts } from '@/components/Facts';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { useCan } from '@/features/auth';
import { INVOICE_TIMES } from '@/features/settings';
import { paths } from '@/lib/paths';
import { formatPhone } from '@/lib/phones';
import { toast } from '@/lib/toast';
import { CATEGORY_NAMES } from '@/lib/words';
import { DETAIL_FIELDS } from '../fields';
import { useApplicantIds } from '../logins';
import { useLookups } from '../lookups';
import { useChangeDetails, useChangeTerms, useSetHold, type Customer } from '../queries';
import { customerTermsFields, lockedForChange } from '../terms';
import { Rules } from './Rules';

interface Props {
  customer: Customer;
}

const INVOICE_AT: Field = {
  name: 'invoice_at',
  label: 'When to invoice',
  options: INVOICE_TIMES,
  optional: true,
  placeholder: 'As the shop does',
};

function TermsOfTrade({ customer }: Props): ReactElement {
  const { data: lookups } = useLookups();
  const changeTerms = useChangeTerms(customer.id);
  const [isOpen, setIsOpen] = useState(false);
  const invoiceTime = INVOICE_TIMES.find(({ value }) => value === customer.invoice_at);
  const change = customer.status === 'approved' && (
    <Button variant="default" disabled={!lookups} onClick={() => setIsOpen(true)}>
      Change terms
    </Button>
  );
  return (
    <Panel title="Terms" action={change}>
      <Facts
        tight
        facts={[
          ['Credit terms', customer.term_description],
          ['Price tag', customer.price_tag],
          ['Enforced limit', <Money sen={customer.approved_credit_overdue_limit_sen} />],
          ['Accounting limit', <Money sen={customer.approved_credit_limit_sen} />],
          ['Agent', customer.agent],
          invoiceTime !== undefined && ['Invoiced', invoiceTime.label],
        ]}
      />
      {lookups && (
        <FormDialog
          opened={isOpen}
          title="Change terms"
          text="Invoices already issued keep their prices and due dates."
          fields={lockedForChange(
            [...customerTermsFields(lookups), INVOICE_AT],
            lookups,
            Boolean(customer.approved_credit_overdue_limit_sen),
          )}
          saved={customer}
          submitLabel="Save terms"
          onSave={(edit) =>
            changeTerms.mutateAsync(edit).then(() => toast.success('The terms have been saved.'))
          }
          onClose={() => setIsOpen(false)}
        />
      )}
    </Panel>
  );
}

function Details({ customer }: Props): ReactElement {
  const changeDetails = useChangeDetails(customer.id);
  const applicantIds = useApplicantIds(customer.id).data ?? [];
  const [isOpen, setIsOpen] = useState(false);
  const change = useCan('customers') && (
    <Button variant="default" onClick={() => setIsOpen(true)}>
      Change details
    </Button>
  );
  const applications = applicantIds.map((id) => (
    <Anchor key={id} component={Link} to={paths.manageApplication(id)} display="block" inherit>
      See the application
    </Anchor>
  ));
  return (
    <Panel title="Details" action={change}>
      <Facts
        facts={[
          ['Category', CATEGORY_NAMES[customer.category]],
          ['Accounting code', customer.customer_code],
          ['Registration number', customer.registration_number],
          ['TIN', customer.tin_number],
          ['Billing address', customer.billing_address],
          ['Person in charge', customer.person_in_charge],
          ['Phone number', formatPhone(customer.phone_number)],
          ['Email', customer.email],
          applications.length > 0 && ['Application', applications],
        ]}
      />
      <FormDialog
        opened={isOpen}
        title="Change details"
        text="New invoices print these. Those already issued stay as they are."
        fields={DETAIL_FIELDS}
        saved={customer}
        submitLabel="Save details"
        onSave={(edit) =>
          changeDetails.mutateAsync(edit).then(() => toast.success('The details have been saved.'))
        }
        onClose={() => setIsOpen(false)}
      />
    </Panel>
  );
}

function Hold({ customer }: Props): ReactElement {
  const canHold = useCan('credit');
  const setHold = useSetHold(customer.id);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Panel title="Hold">
      <Stack>
        <Text>
          {customer.is_on_hold
            ? 'No order can be placed until the hold is lifted. The reason is under History.'
            : 'A hold stops every new order, by card too. Invoices can still be seen and paid.'}
        </Text>
        {!canHold ? (
          <Text c="dimmed">Accounts places and lifts holds.</Text>
        ) : customer.is_on_hold ? (
          <Button loading={setHold.isPending} onClick={() => setHold.mutate(undefined)}>
            Lift the hold
          </Button>
        ) : (
          <Button variant="light" color="red" onClick={() => setIsOpen(true)}>
            Put on hold
          </Button>
        )}
      </Stack>
      <FormDialog
        opened={isOpen}
        title="Put on hold"
        text="Orders already placed still go out, unless you cancel them."
        fields={[{ name: 'reason', label: 'Reason, for staff only', maxLength: 300, wide: true }]}
        submitLabel="Put on hold"
        onSubmit={({ reason }) => setHold.mutateAsync(String(reason))}
        onClose={() => setIsOpen(false)}
      />
    </Panel>
  );
}

export function Terms({ customer }: Props): ReactElement {
  return (
    <WithSidebar sidebar={<Hold customer={customer} />}>
      <TermsOfTrade customer={customer} />
      {customer.status === 'approved' && <Rules customer={customer} />}
      <Details customer={customer} />
    </WithSidebar>
  );
}
