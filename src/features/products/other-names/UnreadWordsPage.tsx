import { Button, Modal } from '@mantine/core';
import { IconMessageCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { formatDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { NameProduct } from './NameProduct';
import { useUnreadWords, type Unread } from './queries';

export default function UnreadWordsPage(): ReactElement {
  const { page } = useUrlFilters();
  const list = useUnreadWords(page);
  const [naming, setNaming] = useState<string>();
  const close = (): void => setNaming(undefined);

  const columns: Column<Unread>[] = [
    { heading: 'Words', kind: 'title', cell: ({ words }) => words },
    { heading: 'Times', cell: ({ times }) => times },
    { heading: 'Customers', cell: ({ customers }) => customers },
    { heading: 'Last seen', cell: ({ last_read_on }) => formatDate(last_read_on) },
    {
      heading: 'Product',
      cell: ({ words }) => (
        <Button
          variant="default"
          size="compact-sm"
          aria-label={`Choose a product for ${words}`}
          onClick={() => setNaming(words)}
        >
          Choose
        </Button>
      ),
    },
  ];
  return (
    <Page
      title="Unread words"
      intro="What was asked for in the last 90 days and matched no product. Choose the product, and the same words match from then on."
      crumbs={[{ label: 'Manage Products', to: paths.manageProducts }, { label: 'Unread words' }]}
    >
      <Loaded query={list}>
        {({ rows, total }) =>
          rows.length ? (
            <Panel>
              <DataTable
                label="Unread words"
                columns={columns}
                rows={rows}
                rowKey={({ phrase }) => phrase}
              />
              <Pager total={total} />
            </Panel>
          ) : (
            <Notice
              icon={IconMessageCheck}
              title="No unread words"
              text="When a message asks for something in words that fit no product, they are listed here."
            />
          )
        }
      </Loaded>
      <Modal opened={naming !== undefined} onClose={close} title={naming && `What is “${naming}”?`}>
        {naming && <NameProduct name={naming} onDone={close} />}
      </Modal>
    </Page>
  );
}
