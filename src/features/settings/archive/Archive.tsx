import { Button, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { Working } from '@/features/file-import';
import { today } from '@/lib/dates';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { makeArchive, type Contents } from './make-archive';

export function Archive(): ReactElement {
  const [done, setDone] = useState(0);
  const download = useAction(async (_, act) => {
    setDone(0);
    const contents = (await act('start_archive')) as unknown as Contents;
    saveFile(`shop-data-${today()}.zip`, await makeArchive(contents, setDone));
  });
  return (
    <Panel title="All the shop’s data">
      <Stack>
        <Text>
          One archive, with a CSV file for each table: customers, products, prices, orders,
          invoices, the ledger and the rest. It holds personal and bank details, so keep it safe.
          The audit trail records the download.
        </Text>
        <Text c="dimmed">
          It is for reading, or for moving to another system. It is no backup: passwords, pictures
          and documents are not in it.
        </Text>
        {download.isPending && <Working label="Reading the tables" done={done} />}
        <Button
          w="fit-content"
          leftSection={<IconDownload size={18} />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          Download everything
        </Button>
      </Stack>
    </Panel>
  );
}
