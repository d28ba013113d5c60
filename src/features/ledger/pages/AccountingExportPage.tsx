import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Figures, type Fact } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { formatDate, formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { countOf } from '@/lib/words';
import type { ControlTotals, Kind } from '../accounting/batch';
import { LastDayField, useLastDay } from '../accounting/LastDay';
import type { Layout } from '../accounting/layouts';
import {
  useBatches,
  useDownload,
  useExport,
  useExportPreview,
  type Batch,
  type ExportPreview,
  type Period,
} from '../accounting/queries';

const FILES: { layout: Layout; label: string; kinds: Kind[] }[] = [
  { layout: 'invoices', label: 'Invoices', kinds: ['invoice'] },
  { layout: 'receipts', label: 'Receipts', kinds: ['receipt'] },
  { layout: 'others', label: 'Other entries', kinds: ['credit-note', 'reversal', 'refund'] },
];

function Totals({ totals }: { totals: ControlTotals }): ReactElement {
  const facts = FILES.flatMap(({ kinds }) => kinds).map((kind): Fact => {
    const total = totals[kind];
    return (
      total !== undefined && [
        countOf(total.count, kind.replace('-', ' ')),
        <Money sen={total.amount_sen} />,
      ]
    );
  });
  return <Figures plain facts={facts} />;
}

const periodOf = ({ first_day, last_day }: Period): string =>
  [...new Set([first_day, last_day])].map(formatDate).join(' to ');

function NextBatch({
  preview,
  lastDay,
}: {
  preview: ExportPreview;
  lastDay: string;
}): ReactElement {
  const exporting = useExport();
  const { totals, default_customer_code: code, customers_without_code: uncoded } = preview;
  const left =
    preview.left_count > 0 &&
    `That leaves ${preview.left_count.toLocaleString('en')} for a later batch.`;
  if (Object.keys(totals).length === 0) {
    return (
      <Text c="dimmed">
        Everything {left && `up to ${formatDate(lastDay)} `}has been exported. {left}
      </Text>
    );
  }

  async function ask(): Promise<void> {
    const text = (
      <Stack gap="sm">
        <div>
          It takes the entries of <strong>{periodOf(preview)}</strong>. They can go into no other
          batch afterwards.
        </div>
        <Totals totals={totals} />
      </Stack>
    );
    if (await confirm({ title: 'Make this batch?', text, confirmLabel: 'Make the batch' })) {
      exporting.mutate({ last_day: lastDay, expected_totals: totals });
    }
  }

  return (
    <Stack>
      {uncoded.length > 0 && (
        <Alert
          color="turmeric"
          title={`${countOf(uncoded.length, 'customer')} without an accounting code`}
        >
          <p style={{ marginTop: 0 }}>
            {uncoded.map(({ business_name }) => business_name).join(', ')}
          </p>
          {code ? `They will go under ${code}, the ` : 'They need a '}
          <Anchor component={Link} to={paths.settings('accounting')} inherit>
            default code
          </Anchor>
          .
        </Alert>
      )}
      <Text>
        Entries of <strong>{periodOf(preview)}</strong>. {left}
      </Text>
      <Totals totals={totals} />
      <Button size="md" loading={exporting.isPending} onClick={() => void ask()}>
        Make a batch
      </Button>
    </Stack>
  );
}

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

function BatchPanel({ batch }: { batch: Batch }): ReactElement {
  const { id, totals, created_at, created_by_email } = batch;
  const download = useDownload();
  return (
    <Panel
      title={`Batch ${id}`}
      action={
        <Text size="sm" c="dimmed">
          {formatDateTime(created_at)} · {created_by_email}
        </Text>
      }
    >
      <Text mb="sm">
        Entries of <strong>{periodOf(batch)}</strong>
      </Text>
      <Totals totals={totals} />
      <Group gap="xs" mt="md">
        {FILES.filter(({ kinds }) => kinds.some((kind) => totals[kind])).map(
          ({ layout, label }) => (
            <Button
              key={layout}
              variant="default"
              leftSection={<IconDownload size={16} />}
              onClick={() => download.mutate({ id, layout })}
            >
              {label}
            </Button>
          ),
        )}
      </Group>
    </Panel>
  );
}

export default function AccountingExportPage(): ReactElement {
  const batches = useBatches(useUrlFilters().page);
  return (
    <Page
      title="Accounting export"
      intro="Each entry goes into one batch, up to 2,000 at a time. Import invoices before receipts, then check the totals."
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
