import { Button, Group, Stack } from '@mantine/core';
import { IconBuildingBank } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { DataTable, type Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { FileImport } from '@/features/file-import';
import { formatDate, formatDateTime } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { useUrlFilters } from '@/lib/use-url-filters';
import { countOf } from '@/lib/words';
import { AccountDialog } from '../accounts/AccountDialog';
import { useBankAccounts, type BankAccount } from '../accounts/queries';
import { bank } from '../file/bank.schema';
import { Preview } from './Preview';
import { useLoadedStatements, useRemoveStatement, type LoadedStatement } from './queries';

function Earlier({ account }: { account: BankAccount }): ReactElement | false {
  const { data } = useLoadedStatements(account.id, useUrlFilters().page);
  const remove = useRemoveStatement();
  async function askToRemove({ id, new_count }: LoadedStatement): Promise<void> {
    const text = `Its ${countOf(new_count, 'line')} will be taken out. The file can be loaded again.`;
    if (
      await confirm({
        title: 'Remove this statement?',
        text,
        confirmLabel: 'Remove',
        isDestructive: true,
      })
    ) {
      remove.mutate(id, { onSuccess: () => toast.success('The statement has been removed.') });
    }
  }
  const columns: Column<LoadedStatement>[] = [
    {
      heading: 'Days',
      kind: 'title',
      cell: (row) => `${formatDate(row.first_day)} to ${formatDate(row.last_day)}`,
    },
    { heading: 'File', kind: 'text', cell: (row) => row.file_name ?? '-' },
    {
      heading: 'Loaded',
      kind: 'text',
      cell: (row) => `${formatDateTime(row.loaded_at)}, ${row.loaded_by_email}`,
    },
    { heading: 'New lines', kind: 'figure', cell: (row) => row.new_count },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (row) => (
        <RowButton
          verb="Remove"
          subject={row.file_name ?? 'statement'}
          onClick={() => void askToRemove(row)}
        />
      ),
    },
  ];
  return (
    data !== undefined &&
    data.total > 0 && (
      <Panel title="Loaded before">
        <DataTable label="Statements" columns={columns} rows={data.rows} rowKey={({ id }) => id} />
        <Pager total={data.total} />
      </Panel>
    )
  );
}

export function LoadStatement(): ReactElement {
  const { params } = useUrlFilters();
  const [isAdding, setIsAdding] = useState(false);
  return (
    <>
      <Loaded query={useBankAccounts()}>
        {(all) => {
          const accounts = all.filter(({ is_active }) => is_active);
          const account =
            accounts.find(({ id }) => String(id) === params.get('account')) ?? accounts[0];
          return account ? (
            <Stack key={account.id}>
              {accounts.length > 1 && (
                <Group>
                  <FilterSelect
                    label="Bank account"
                    name="account"
                    value={String(account.id)}
                    options={accounts.map(({ id, name }) => ({ value: String(id), label: name }))}
                  />
                </Group>
              )}
              <FileImport
                schema={bank}
                label="Bank statement"
                layout={account.layout}
                hint={`A statement of ${account.name}, as CSV, a spreadsheet or MT940, up to 5,000 lines. It may overlap the last one.`}
              >
                {(file) => <Preview account={account} file={file} />}
              </FileImport>
              <Earlier account={account} />
            </Stack>
          ) : (
            <Notice
              icon={IconBuildingBank}
              title="Name your bank account first"
              text="Then load its statement, and each transfer is matched to a customer’s invoices for you to confirm."
            >
              <Button onClick={() => setIsAdding(true)}>Add account</Button>
            </Notice>
          );
        }}
      </Loaded>
      <AccountDialog opened={isAdding} onClose={() => setIsAdding(false)} />
    </>
  );
}
