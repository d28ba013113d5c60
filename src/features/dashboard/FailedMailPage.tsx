import { Button } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Column } from '@/components/DataTable';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { formatDateTime } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { useFailedMail, useRetryMail, type FailedMail } from './queries';

export default function FailedMailPage(): ReactElement {
  const mail = useFailedMail(useUrlFilters().page);
  const retry = useRetryMail();
  const columns: Column<FailedMail>[] = [
    { heading: 'To', kind: 'title', cell: ({ recipient }) => recipient },
    { heading: 'Mail', cell: ({ kind }) => inWords(kind) },
    { heading: 'Written', cell: ({ created_at }) => formatDateTime(created_at) },
    { heading: 'What went wrong', kind: 'prose', cell: ({ last_error }) => last_error },
    {
      heading: 'Next try',
      cell: ({ next_attempt_at }) =>
        next_attempt_at ? formatDateTime(next_attempt_at) : 'Given up',
    },
    {
      heading: 'Action',
      kind: 'figure',
      cell: ({ id }) => (
        <Button
          variant="subtle"
          size="compact-sm"
          onClick={() =>
            retry.mutate(id, {
              onSuccess: () => toast.success('It will be tried again within five minutes.'),
            })
          }
        >
          Try again
        </Button>
      ),
    },
  ];
  return (
    <Page
      title="Failed mail"
      intro="Mail of the last 14 days that the mail server has not taken. If the dashboard says that the job has stopped, ask whoever hosts the shop to check its schedule."
    >
      <PagedTable query={mail} label="Failed mail" columns={columns} rowKey={({ id }) => id}>
        <Notice icon={IconMailCheck} color="pandan" title="No mail has failed" />
      </PagedTable>
    </Page>
  );
}
