import { Anchor, Badge, Group, Modal, Stack } from '@mantine/core';
import { IconCreditCardOff } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { formatDateTime } from '@/lib/dates';
import { useUrlFilters } from '@/lib/use-url-filters';
import { useOnlinePayments, type OnlinePayment } from './lookup';
import { OnlinePaymentDetails } from './OnlinePaymentDetails';

const SHOW = [
  { value: '', label: 'All payments' },
  { value: 'waiting', label: 'No result yet' },
  { value: 'paid', label: 'Paid' },
  { value: 'failed', label: 'Did not go through' },
  { value: 'reversed', label: 'Reversed' },
];
const METHODS: Record<string, string> = { CC: 'Card', DD: 'Online banking', WA: 'Wallet' };
const COLOURS: Record<string, string> = {
  paid: 'pandan',
  pending: 'turmeric',
  declined: 'red',
  expired: 'red',
};

const COLUMNS: Column<OnlinePayment>[] = [
  { heading: 'Started', cell: (row) => formatDateTime(row.created_at) },
  { heading: 'Customer', kind: 'text', cell: (row) => row.business_name ?? row.payer_email },
  { heading: 'By', cell: (row) => METHODS[row.transaction_string?.PymtMethod ?? ''] ?? '-' },
  {
    heading: 'Status',
    cell: ({ status, waits_until }) => (
      <Badge color={COLOURS[status] ?? 'gray'}>
        {status === 'pending' && waits_until ? 'awaits approver' : status}
      </Badge>
    ),
  },
  { heading: 'Amount', kind: 'figure', cell: (row) => <Money sen={row.amount_sen} /> },
];

export default function OnlinePaymentsPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const show = params.get('show') ?? '';
  const list = useOnlinePayments({ search: params.get('q') ?? '', show, page });
  const [openNumber, setOpenNumber] = useState<number>();
  const open = list.data?.rows.find(({ number }) => number === openNumber);
  const id: Column<OnlinePayment> = {
    heading: 'Payment',
    kind: 'title',
    cell: ({ number, payment_id }) => (
      <Anchor component="button" inherit fw={600} onClick={() => setOpenNumber(number)}>
        {payment_id}
      </Anchor>
    ),
  };
  return (
    <Page title="Online payments" intro="Every payment that was started by card or online banking.">
      <Stack>
        <Group gap="sm">
          <SearchBox
            label="Search payments"
            placeholder="Payment ID, customer, invoice, amount or reference"
          />
          <FilterSelect label="Show" name="show" options={SHOW} value={show} />
        </Group>
        <PagedTable
          query={list}
          label="Online payments"
          columns={[id, ...COLUMNS]}
          rowKey={(row) => row.number}
          onRowClick={(row) => setOpenNumber(row.number)}
        >
          <Notice icon={IconCreditCardOff} title="No payments found" />
        </PagedTable>
      </Stack>
      <Modal
        opened={open !== undefined}
        onClose={() => setOpenNumber(undefined)}
        title={`Payment ${open?.payment_id ?? ''}`}
        size="lg"
      >
        {open && <OnlinePaymentDetails payment={open} />}
      </Modal>
    </Page>
  );
}
