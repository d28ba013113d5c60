import { Anchor, Badge, Checkbox, Group } from '@mantine/core';
import { IconMapPinOff } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { pageRange } from '@/lib/paging';
import { useUrlFilters } from '@/lib/use-url-filters';
import { reveal } from '@/lib/reveal';
import { AddressDecisions } from '../AddressDecisions';
import { useAddressAccounts, type AddressAccount } from '../staff-queries';

export default function ManageAddressesPage(): ReactElement {
  const { customerId: linkedId } = useParams();
  const { params, page, setFilters } = useUrlFilters();
  const onlyWaiting = params.has('waiting');
  const accounts = useAddressAccounts({
    search: params.get('q') ?? '',
    onlyWaiting,
    page,
    linkedId,
  });
  const [openId, setOpenId] = useState(linkedId);
  const toggle = ({ id }: AddressAccount): void => setOpenId(id === openId ? undefined : id);

  const columns: Column<AddressAccount>[] = [
    { heading: '#', kind: 'wide', cell: (_, index) => pageRange(page)[0] + index + 1 },
    { heading: 'Email', cell: ({ email }) => email ?? 'No login' },
    {
      heading: 'Business Name',
      kind: 'title',
      cell: (account) => (
        <Anchor
          component="button"
          ref={account.id === linkedId ? reveal : undefined}
          inherit
          fw={600}
          ta="left"
          aria-expanded={account.id === openId}
          onClick={() => toggle(account)}
        >
          {account.business_name ?? account.email}
        </Anchor>
      ),
    },
    { heading: 'Category', cell: ({ category }) => <Badge color="gray">{category}</Badge> },
    {
      heading: 'To review',
      kind: 'figure',
      cell: ({ pending_count }) =>
        pending_count ? <Badge color="turmeric">{pending_count} waiting</Badge> : '-',
    },
  ];

  return (
    <Page title="Manage Addresses">
      <Group mb="md">
        <SearchBox label="Search by business name" placeholder="Search by business name..." />
        <Checkbox
          label="Waiting for review"
          radius="sm"
          checked={onlyWaiting}
          onChange={() => setFilters({ waiting: onlyWaiting ? null : 'yes' })}
        />
      </Group>
      <PagedTable
        query={accounts}
        label="Customers"
        columns={columns}
        rowKey={({ id }) => id}
        onRowClick={toggle}
        detail={({ id }) => id === openId && <AddressDecisions customerId={id} />}
      >
        <Notice icon={IconMapPinOff} title="No customers found" />
      </PagedTable>
    </Page>
  );
}
