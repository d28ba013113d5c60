import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { IconBuildingBank, IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { formatDate } from '@/lib/dates';
import { explain } from '@/lib/errors';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useUrlFilters } from '@/lib/use-url-filters';
import { listOf } from '@/lib/words';
import { useBankAccounts, type BankAccount } from '../accounts/queries';
import type { BankLine } from './line';
import { LineOutcome } from './LineOutcome';
import { LineWork } from './LineWork';
import classes from './Matching.module.css';
import { lineBeside, useLines, useProposing, useReopenLine, type LineFilters } from './queries';
import { Waiting } from './Waiting';

const SHOW = [
  { value: '', label: 'All that wait' },
  { value: 'sure', label: 'Sure' },
  { value: 'unsure', label: 'Need a look' },
  { value: 'matched', label: 'Matched' },
  { value: 'set-aside', label: 'Set aside' },
  { value: 'money-out', label: 'Money out' },
];
const LOAD = { to: paths.bank('load'), label: 'Load a statement' };

function Lines({ accounts }: { accounts: BankAccount[] }): ReactElement {
  const { params, page } = useUrlFilters();
  const show = SHOW.find(({ value }) => value === params.get('show'))?.value ?? '';
  const account = String(accounts.find(({ id }) => String(id) === params.get('account'))?.id ?? '');
  const filters = { show: show || 'open', account, search: params.get('q') ?? '' };
  const proposing = useProposing();
  const lines = useLines(filters, page);
  const reopen = useReopenLine();
  const [work, setWork] = useState<{ line: BankLine; among: LineFilters }>();

  async function move(among: LineFilters, from: number, step: 1 | -1): Promise<void> {
    try {
      const line = await lineBeside(among, from, step);
      if (line || step > 0) setWork(line && { line, among });
    } catch (error) {
      toast.failure(error as Error);
      setWork(undefined);
    }
  }

  async function undo({ id, entries }: BankLine): Promise<void> {
    const posted = entries
      .filter(({ is_posted }) => is_posted)
      .map(({ document_number }) => document_number);
    const text = `${listOf(posted)} will be reversed by an entry dated today, which the customer sees. The line will wait again.`;
    if (
      posted.length &&
      !(await confirm({
        title: 'Undo this match?',
        text,
        confirmLabel: 'Undo',
        isDestructive: true,
      }))
    )
      return;
    reopen.mutate(id, { onSuccess: () => toast.success('The line waits again.') });
  }

  const open = (line: BankLine): void =>
    line.status === 'open' ? setWork({ line, among: filters }) : undefined;
  const columns: Column<BankLine>[] = [
    { heading: 'Date', cell: (line) => formatDate(line.line_date) },
    {
      heading: 'The bank says',
      kind: 'title',
      width: '30%',
      cell: ({ text }) => <span className={classes.text}>{text || 'No text'}</span>,
    },
    {
      heading: 'Amount',
      kind: 'figure',
      cell: (line) => <Money sen={Math.abs(line.amount_sen)} />,
    },
    {
      heading: /matched|aside/.test(show) ? 'Decided' : 'Proposed',
      kind: 'prose',
      cell: (line) => <LineOutcome line={line} />,
    },
    {
      heading: 'Action',
      kind: 'figure',
      cell(line) {
        const verb = line.status === 'open' ? 'Open' : 'Undo';
        return (
          <Button
            variant="subtle"
            size="compact-sm"
            aria-label={`${verb} ${formatMoney(line.amount_sen)} of ${formatDate(line.line_date)}`}
            onClick={() => (line.status === 'open' ? open(line) : void undo(line))}
          >
            {verb}
          </Button>
        );
      },
    },
  ];

  return (
    <Stack>
      <Waiting
        accounts={accounts}
        account={account}
        proposing={proposing.done}
        onWork={() => void move({ show: 'unsure', account, search: '' }, 0, 1)}
      />
      {proposing.query.isError && (
        <Alert color="red" title="Some lines have no proposal yet">
          {explain(proposing.query.error).message}{' '}
          <Button
            variant="default"
            size="compact-sm"
            onClick={() => void proposing.query.refetch()}
          >
            Try again
          </Button>
        </Alert>
      )}
      <Group gap="sm">
        <SearchBox label="Search the lines" placeholder="Text, customer or amount" />
        <FilterSelect label="Show" name="show" options={SHOW} value={show} />
        {accounts.length > 1 && (
          <FilterSelect
            label="Bank account"
            name="account"
            value={account}
            options={[
              { value: '', label: 'All accounts' },
              ...accounts.map(({ id, name }) => ({ value: String(id), label: name })),
            ]}
          />
        )}
      </Group>
      <PagedTable
        query={lines}
        label="Bank lines"
        columns={show === 'money-out' ? columns.slice(0, 3) : columns}
        rowKey={({ id }) => id}
        onRowClick={open}
      >
        {show || filters.search ? (
          <Notice icon={IconBuildingBank} title="No lines found" />
        ) : (
          <Notice
            icon={IconCircleCheck}
            color="pandan"
            title="Every line is dealt with"
            link={LOAD}
          />
        )}
      </PagedTable>
      <Modal
        opened={work !== undefined}
        onClose={() => setWork(undefined)}
        title="Whose payment is this?"
        size="lg"
        closeOnClickOutside={false}
      >
        {work && (
          <LineWork
            key={work.line.id}
            line={work.line}
            onMove={(step) => move(work.among, work.line.id, step)}
          />
        )}
      </Modal>
    </Stack>
  );
}

export function BankLines(): ReactElement {
  return (
    <Loaded query={useBankAccounts()}>
      {(accounts) =>
        accounts.some(({ last_day }) => last_day) ? (
          <Lines accounts={accounts} />
        ) : (
          <Notice
            icon={IconBuildingBank}
            title="No statement yet"
            text="Load one from your bank, and each transfer is matched to a customer’s invoices for you to confirm."
            link={LOAD}
          />
        )
      }
    </Loaded>
  );
}
