import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { formatDateTime } from '@/lib/dates';
import type { Layout } from './bundle';
import { useDownload, type Batch } from './queries';
import { contentsOf, periodOf, Reconciliation, Totals } from './Summary';

function DownloadButton({
  id,
  layout,
  label,
}: {
  id: number;
  layout: Layout;
  label: string;
}): ReactElement {
  const download = useDownload();
  return (
    <Button
      variant="default"
      w={{ base: '100%', xs: 'auto' }}
      leftSection={<IconDownload size={16} />}
      loading={download.isPending}
      onClick={() => download.mutate({ id, layout })}
    >
      {label}
    </Button>
  );
}

export function BatchPanel({ batch }: { batch: Batch }): ReactElement {
  const { id, totals, cover, created_at, created_by_email } = batch;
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
        {contentsOf(batch)} of <strong>{periodOf(batch)}</strong>
      </Text>
      {cover ? <Reconciliation cover={cover} /> : <Totals totals={totals} />}
      <Group gap="xs" mt="md">
        <DownloadButton id={id} layout="sql-account" label="For SQL Account" />
        {cover && <DownloadButton id={id} layout="plain" label="For another system" />}
      </Group>
    </Panel>
  );
}
