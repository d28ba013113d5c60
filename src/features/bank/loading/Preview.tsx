import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Facts } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import { Working } from '@/features/file-import';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import type { BankAccount } from '../accounts/queries';
import type { BankRow } from '../file/columns';
import { useLoadStatement, usePreview, type BankFile } from './queries';

const SHOWN = 5;
const COLUMNS: Column<BankRow>[] = [
  { heading: 'Date', cell: ({ date }) => formatDate(date) },
  { heading: 'Text', kind: 'prose', cell: ({ text }) => text },
  {
    heading: 'Money in',
    kind: 'figure',
    cell: ({ amount_sen = 0 }) => <Money sen={amount_sen > 0 ? amount_sen : null} />,
  },
  {
    heading: 'Money out',
    kind: 'figure',
    cell: ({ amount_sen = 0 }) => <Money sen={amount_sen < 0 ? -amount_sen : null} />,
  },
];

export function Preview({ account, file }: { account: BankAccount; file: BankFile }): ReactElement {
  const navigate = useNavigate();
  const load = useLoadStatement(account, file);
  const rows: BankRow[] = file.reading.rows;
  async function submit(): Promise<void> {
    const { in_count, out_count } = await load.mutateAsync();
    toast.success(`${countOf(in_count + out_count, 'line')} loaded.`);
    await navigate(`${paths.bank()}?account=${account.id}`);
  }
  return (
    <Panel title="Preview">
      <Loaded
        query={usePreview(account, file)}
        skeleton={<Working label="Comparing it with the lines already loaded" done={1} />}
        errorTitle="This file cannot be loaded"
      >
        {(summary) => {
          const count = summary.in_count + summary.out_count;
          return (
            <Stack>
              <Facts
                tight
                facts={[
                  ['From', formatDate(summary.first_day)],
                  ['To', formatDate(summary.last_day)],
                  ['New money in', `${summary.in_count} · ${formatMoney(summary.in_sen)}`],
                  ['New money out', `${summary.out_count} · ${formatMoney(summary.out_sen)}`],
                  ['Loaded before', summary.known_count],
                  ['Balances', rows[0]?.balance_sen == null ? 'None in the file' : 'They add up'],
                ]}
              />
              {summary.lookalikes && (
                <Alert color="turmeric" title="Some may have been loaded before">
                  {summary.lookalikes}
                </Alert>
              )}
              {summary.gap && (
                <Alert color="turmeric" title="The balances do not join up">
                  {summary.gap}
                </Alert>
              )}
              <Group justify="flex-end">
                {count === 0 && (
                  <Text c="dimmed">Every line of this file has been loaded before.</Text>
                )}
                <Button
                  disabled={count === 0}
                  loading={load.isPending}
                  onClick={() => void submit().catch(() => undefined)}
                >
                  Load {countOf(count, 'line')} into {account.name}
                </Button>
              </Group>
              <DataTable
                label="The file’s first lines"
                columns={COLUMNS}
                rows={rows.slice(0, SHOWN)}
                rowKey={({ line }) => line}
              />
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}
