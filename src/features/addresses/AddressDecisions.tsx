import { Badge, Checkbox, Group, Paper, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { useConfirm } from '@/components/use-confirm';
import { formatPhone } from '@/lib/phones';
import { toast } from '@/lib/toast';
import { useAddresses, type Address } from './queries';
import { useDecideAddress } from './staff-queries';

interface Props {
  customerId: string;
  actionsFor?: (address: Address) => ReactElement;
}

export function AddressDecisions({ customerId, actionsFor }: Props): ReactElement {
  const addresses = useAddresses(customerId);
  const decide = useDecideAddress();
  const { confirm, dialog } = useConfirm();

  async function choose(address: Address, is_deliverable: boolean, verb: string): Promise<void> {
    const { address_id, version, outlet_name } = address;
    const text = `Are you sure you want to ${verb.toLowerCase()} ${outlet_name}?`;
    if (
      !(await confirm({
        title: `${verb} address`,
        text,
        confirmLabel: verb,
        isDestructive: !is_deliverable,
      }))
    )
      return;
    decide.mutate(
      { address_id, version, is_deliverable },
      {
        onSuccess: () =>
          toast.success(
            `${outlet_name} has been set to ${is_deliverable ? 'deliverable' : 'undeliverable'}.`,
          ),
      },
    );
  }

  const box = (address: Address, value: boolean, verb: string): ReactElement => (
    <Checkbox
      label={verb}
      aria-label={`${verb} ${address.outlet_name}`}
      radius="sm"
      checked={address.is_deliverable === value}
      disabled={address.is_deliverable === value}
      onChange={() => void choose(address, value, verb)}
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
      cell: (a) =>
        [a.full_address, a.person_in_charge, formatPhone(a.phone_number)]
          .filter(Boolean)
          .join(' · '),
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
      {dialog}
    </Paper>
  );
}
