import { Button, Group } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { ADDRESS_FIELDS, CONTACT_FIELDS } from '@/components/form/address-fields';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { confirm } from '@/components/confirm';
import { toast } from '@/lib/toast';
import { AddressDecisions } from './AddressDecisions';
import { useAddresses, useRemoveAddress, useSaveAddress, type Address } from './queries';

const FIELDS: Field[] = [
  { name: 'outlet_name', label: 'Outlet name', wide: true },
  ...ADDRESS_FIELDS,
  ...CONTACT_FIELDS,
];

/** A customer's addresses, for staff to add, edit, remove and decide on. */
export function CustomerAddresses({ customerId }: { customerId: string }): ReactElement {
  const [editing, setEditing] = useState<{ address?: Address }>();
  const saved =
    useAddresses(customerId).data?.find(
      ({ address_id }) => address_id === editing?.address?.address_id,
    ) ?? editing?.address;
  const save = useSaveAddress(editing?.address?.address_id, customerId);
  const remove = useRemoveAddress();

  async function askToRemove(address: Address): Promise<void> {
    const text = `Are you sure you want to remove ${address.outlet_name}? Orders already placed still go there.`;
    if (
      await confirm({ title: 'Remove address', text, confirmLabel: 'Remove', isDestructive: true })
    )
      remove.mutate(address);
  }

  const actionsFor = (address: Address): ReactElement => (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <RowButton
        verb="Edit"
        subject={address.outlet_name}
        onClick={() => setEditing({ address })}
      />
      <RowButton
        verb="Remove"
        subject={address.outlet_name}
        onClick={() => void askToRemove(address)}
      />
    </Group>
  );

  return (
    <Panel title="Addresses" action={<Button onClick={() => setEditing({})}>Add address</Button>}>
      <AddressDecisions customerId={customerId} actionsFor={actionsFor} />
      <FormDialog
        opened={editing !== undefined}
        title={editing?.address ? 'Edit address' : 'Add address'}
        text="An address that staff save is deliverable at once."
        fields={FIELDS}
        saved={saved}
        nameField="outlet_name"
        submitLabel="Save address"
        onSave={({ changes, expected }, answers) =>
          save
            .mutateAsync({ changes, expected: { ...expected, version: saved?.version ?? null } })
            .then(() => toast.success(`${answers.outlet_name} has been saved.`))
        }
        onClose={() => setEditing(undefined)}
      />
    </Panel>
  );
}
