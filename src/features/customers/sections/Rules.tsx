import { Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Facts, type Fact } from '@/components/Facts';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Panel } from '@/components/Panel';
import { useCan } from '@/features/auth';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { useChangeTerms, type Customer } from '../queries';
import { SET_BY_ACCOUNTS } from '../terms';

function fieldsOf(givesCredit: boolean): Field[] {
  const lockedBecause = givesCredit ? undefined : SET_BY_ACCOUNTS;
  const own = { kind: 'money', optional: true, placeholder: 'As the shop’s' } as const;
  return [
    { ...own, name: 'order_cap_sen', label: 'Largest order', lockedBecause },
    { ...own, name: 'minimum_order_sen', label: 'Smallest order' },
    {
      name: 'grace_days',
      label: 'Days of grace',
      kind: 'wholeNumber',
      hint: 'An invoice this late does not stop credit yet.',
      lockedBecause,
    },
    {
      name: 'tolerated_overdue_sen',
      label: 'Overdue amount tolerated',
      kind: 'money',
      hint: 'Nor does this much that is later still.',
      lockedBecause,
    },
    {
      name: 'is_only_warned',
      label: 'When overdue or over the limit',
      options: [
        { value: 'false', label: 'Stop their credit' },
        { value: 'true', label: 'Only warn' },
      ],
      lockedBecause,
    },
    {
      name: 'requires_po',
      label: 'PO number',
      options: [
        { value: 'false', label: 'Optional' },
        { value: 'true', label: 'Required on every order' },
      ],
    },
    {
      name: 'pays_on_delivery',
      label: 'Pay on delivery',
      options: [
        { value: 'false', label: 'Not allowed' },
        { value: 'true', label: 'The driver collects' },
      ],
      hint: 'On cash terms, they can then order without paying first.',
      lockedBecause,
    },
  ];
}

/** Where this customer's rules differ from the shop's. */
export function Rules({ customer }: { customer: Customer }): ReactElement {
  const { order_cap_sen, minimum_order_sen, grace_days, tolerated_overdue_sen } = customer;
  const change = useChangeTerms(customer.id);
  const [isOpen, setIsOpen] = useState(false);
  const facts: Fact[] = [
    order_cap_sen !== null && ['Largest order', formatMoney(order_cap_sen)],
    minimum_order_sen !== null && ['Smallest order', formatMoney(minimum_order_sen)],
    grace_days > 0 && ['Grace', countOf(grace_days, 'day')],
    tolerated_overdue_sen > 0 && ['Overdue tolerated', formatMoney(tolerated_overdue_sen)],
    customer.is_only_warned && ['Overdue or over the limit', 'Only warned'],
    customer.requires_po && ['PO number', 'Required'],
    customer.pays_on_delivery && ['Pay on delivery', 'The driver collects'],
  ];
  const button = (
    <Button variant="default" onClick={() => setIsOpen(true)}>
      Change rules
    </Button>
  );
  return (
    <Panel title="Ordering rules" action={button}>
      {facts.some(Boolean) ? (
        <Facts tight facts={facts} />
      ) : (
        <Text c="dimmed">The shop’s own rules apply.</Text>
      )}
      <FormDialog
        opened={isOpen}
        title="Change ordering rules"
        text="A held order that these rules no longer stop is released."
        fields={fieldsOf(useCan('credit'))}
        saved={customer}
        submitLabel="Save rules"
        onSave={(edit) =>
          change.mutateAsync(edit).then(() => toast.success('The rules have been saved.'))
        }
        onClose={() => setIsOpen(false)}
      />
    </Panel>
  );
}
