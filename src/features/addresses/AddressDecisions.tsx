import { Badge, Checkbox, Group, Paper, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { confirm } from '@/components/confirm';
import { useCan } from '@/features/auth';
import { formatPhone } from '@/lib/phones';
import { toast } from '@/lib/toast';
import { DeliveryDetails, DeliveryDetailsButton } from './DeliveryDetails';
import { useAddresses, type Address } from './queries';
import { useDecideAddress } from './staff-queries';

const REASON: Field = {
  name: 'reason',
  label: 'Reason, shown to the customer',
  kind: 'paragraph',
  maxLength: 300,
  wide: true,
};

interface Props {
  customerId: string;
  actionsFor?: (address: Address) => ReactElement;
}

export function AddressDecisions({ customerId, actionsFor }: Props): ReactElement {
  const addresses = useAddresses(customerId);
  const canEdit = useCan('customers');
  const decide = useDecideAddress();
  const [rejecting, setRejecting] = useState<Address>();

  async function save(address: Address, is_deliverable: boolean, reason?: string): Promise<void> {
    const { address_id, version, outlet_name } = address;
    await decide.mutateAsync({ address_id, version, is_deliverable, reason });
    toast.success(
      `${outlet_name} has been set to ${is_deliverable ? 'deliverable' : 'undeliverable'}.`,
    );
  }

  async function approve(address: Address): Promise<void> {
    const text = `Are you sure you want to approve ${address.outlet_name}?`;
    // The action shows its own failure.
    if (await confirm({ title: 'Approve address', text, confirmLabel: 'Approve' }))
      await save(address, true).catch(() => undefined);
  }

  const box = (address: Address, value: boolean, verb: string): ReactElement => (
    <Checkbox
      label={verb}
      aria-label={`${verb} ${address.outlet_name}`}
      radius="sm"
      checked={address.is_deliverable === value}
      disabled={address.is_deliverable === value}
      onChange={() => (value ? void approve(address) : setRejecting(address))}
    />
  );

  const columns: Column<Address>[] = [
    {
      heading: 'Outlet Name',
      kind: 'title',
      cell: (address) => (
        <>
          {address.outlet_name}{' '}
          {address.is_main_business_address && <Badge color="gray">Main</Badge>}
        </>
      ),
    },
    {
      heading: 'Address Details',
      kind: 'prose',
      cell: (a) => (
        <>
          {[
            a.full_address,
            a.person_in_charge,
            formatPhone(a.phone_number),
            a.zone_name && `Zone: ${a.zone_name}${a.zone_id ? ' (chosen by staff)' : ''}`,
            a.rejection_reason && `Rejected: ${a.rejection_reason}`,
          ]
            .filter(Boolean)
            .join(' · ')}
          <DeliveryDetails of={a} />
          {canEdit && (
            <DeliveryDetailsButton
              address={a}
              variant="subtle"
              size="compact-sm"
              display="block"
              ml={-8}
            />
          )}
        </>
      ),
    },
    {
      heading: 'Deliverable',
      cell: (address) => (
        <Group wrap="nowrap" py={4}>
          {box(address, true, 'Approve')}
          {box(address, false, 'Reject')}
        </Group>
      ),
    },
  ];
  if (actionsFor) columns.push({ heading: 'Action', kind: 'figure', cell: actionsFor });

  return (
    <Paper bg="var(--ground)" p="sm" radius="md">
      <Loaded query={addresses} skeleton={<Text c="dimmed">Fetching addresses...</Text>}>
        {(rows) =>
          rows.length ? (
            <DataTable
              label="Addresses"
              columns={columns}
              rows={rows}
              rowKey={(address) => address.address_id}
            />
          ) : (
            <Text c="dimmed">
              {actionsFor
                ? 'None yet, so orders can only be picked up.'
                : 'User has no addresses yet.'}
            </Text>
          )
        }
      </Loaded>
      {rejecting && (
        <FormDialog
          opened
          title="Reject address"
          text={`Are you sure you want to reject ${rejecting.outlet_name}?`}
          fields={[REASON]}
          submitLabel="Reject"
          onSubmit={({ reason }) => save(rejecting, false, String(reason))}
          onClose={() => setRejecting(undefined)}
        />
      )}
    </Paper>
  );
}
