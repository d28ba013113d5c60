import { Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { NotificationCentre } from './NotificationCentre';
import { useDashboard } from './queries';
import { SalesChart } from './SalesChart';
import { SetupSteps } from './SetupSteps';

function Figure({
  label,
  note,
  children,
}: {
  label: string;
  note: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Paper withBorder p="md">
      <Text fw={600}>{label}</Text>
      <Text fz={28} fw={700} c="brand.8" lh={1.25}>
        {children}
      </Text>
      <Text size="sm" c="dimmed">
        {note}
      </Text>
    </Paper>
  );
}

export default function DashboardPage(): ReactElement {
  return (
    <Page title="Dashboard">
      <Loaded query={useDashboard()} skeleton={<SkeletonRows count={4} height={116} />}>
        {(dashboard) => (
          <Stack>
            <SetupSteps steps={dashboard.setup} />
            <SimpleGrid cols={{ base: 1, xs: 3 }}>
              <Figure label="Total Sales" note="Invoices less credit notes and rebates, all time">
                <Money sen={dashboard.total_sales_sen} />
              </Figure>
              <Figure label="Total Leads" note="Applications not yet decided">
                {dashboard.total_leads}
              </Figure>
              <Figure label="Total Users" note="Logins, staff included">
                {dashboard.total_users}
              </Figure>
            </SimpleGrid>
            <WithSidebar sidebarFirst sidebar={<NotificationCentre dashboard={dashboard} />}>
              <Panel title="Sales in the last 12 months">
                <SalesChart sales={dashboard.sales} />
              </Panel>
            </WithSidebar>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
