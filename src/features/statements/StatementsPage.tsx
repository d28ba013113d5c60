import { Anchor, Badge, Button, Stack } from '@mantine/core';
import { IconFileText } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { useCustomerId } from '@/features/auth';
import { CreditFigures } from '@/features/orders';
import { monthName } from '@/lib/dates';
import { groupBy } from '@/lib/group-by';
import { paths } from '@/lib/paths';
import { Balance } from './Balance';
import { useStatementMonths, type StatementMonth } from './queries';

const pathOf = (row: StatementMonth): string => paths.statement(row.month_issued, row.year_issued);

const COLUMNS: Column<StatementMonth>[] = [
  {
    heading: 'Month',
    kind: 'title',
    cell: (row) => (
      <>
        <Anchor component={Link} to={pathOf(row)} inherit fw={600} mr="xs">
          {monthName(row.month_issued)}
        </Anchor>
        {row.is_provisional && <Badge color="turmeric">Provisional</Badge>}
      </>
    ),
  },
  {
    heading: 'Closing balance',
    kind: 'figure',
    cell: (row) => <Balance sen={row.closing_balance_sen} />,
  },
];

export default function StatementsPage(): ReactElement {
  const navigate = useNavigate();
  const account = (
    <Panel title="Your account">
      <Stack>
        <CreditFigures />
        <Button component={Link} to={paths.outstandingOrders()}>
          Outstanding Orders
        </Button>
      </Stack>
    </Panel>
  );
  return (
    <Page title="Statement of Accounts">
      <WithSidebar sidebar={account} sidebarFirst>
        <Loaded query={useStatementMonths(useCustomerId())}>
          {(months) =>
            months.length ? (
              groupBy(months, (row) => row.year_issued).map(([year, rows]) => (
                <Panel key={year} title={String(year)}>
                  <DataTable
                    label={`Statements of ${year}`}
                    columns={COLUMNS}
                    rows={rows}
                    rowKey={pathOf}
                    onRowClick={(row) => void navigate(pathOf(row))}
                  />
                </Panel>
              ))
            ) : (
              <Notice
                icon={IconFileText}
                title="No statements yet"
                text="Your first one starts with your first order."
              />
            )
          }
        </Loaded>
      </WithSidebar>
    </Page>
  );
}
