import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { useUrlFilters } from '@/lib/use-url-filters';
import { BatchPanel } from '../accounting/BatchPanel';
import { LastDayField, useLastDay } from '../accounting/LastDay';
import { NextBatch } from '../accounting/NextBatch';
import { useBatches, useExportPreview } from '../accounting/queries';

function NotYetExported(): ReactElement {
  const lastDay = useLastDay();
  const { day } = lastDay;
  const query = useExportPreview(day);
  return (
    <Panel title="Not yet exported">
      <Stack>
        <LastDayField lastDay={lastDay} firstDay={query.data?.first_day} />
        {day ? (
          <Loaded query={query}>
            {(preview) => <NextBatch preview={preview} lastDay={day} />}
          </Loaded>
        ) : (
          <Text c="dimmed">Please enter day/month/year, such as 31/01/2027.</Text>
        )}
      </Stack>
    </Panel>
  );
}

export default function AccountingExportPage(): ReactElement {
  const batches = useBatches(useUrlFilters().page);
  return (
    <Page
      title="Accounting export"
      intro="Make a batch and send its download to your accountant. The cover sheet inside says what to import, and what the books should then show."
      narrow
    >
      <Stack>
        <NotYetExported />
        <Loaded query={batches}>
          {({ rows, total }) => (
            <>
              {rows.map((batch) => (
                <BatchPanel key={batch.id} batch={batch} />
              ))}
              <Pager total={total} />
            </>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}
