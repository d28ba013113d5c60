import { Alert, Button, Stack, Text } from '@mantine/core';
import { useNetwork } from '@mantine/hooks';
import { IconCloudUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { confirm } from '@/components/confirm';
import type { Letter } from '@/lib/offline/outbox';
import type { OutboxInUse } from '@/lib/offline/use-outbox';
import { countOf } from '@/lib/words';
import type { UnsentStop } from './stop';

export function Unsent({ outbox }: { outbox: OutboxInUse<UnsentStop> }): ReactNode {
  const { online } = useNetwork();
  const letters = outbox.letters.data ?? [];

  async function discard({ id, content }: Letter<UnsentStop>): Promise<void> {
    const isSure = await confirm({
      title: 'Delete this stop from the phone?',
      text: `The proof and any payment for ${content.title} will be lost. Tell the office about them first.`,
      confirmLabel: 'Delete it',
      isDestructive: true,
    });
    if (isSure) await outbox.discard(id);
  }

  return (
    letters.length > 0 && (
      <Alert
        color="turmeric"
        role="status"
        icon={<IconCloudUpload />}
        title={`${countOf(letters.length, 'stop')} not sent yet`}
      >
        <Stack gap="xs" align="flex-start">
          <Text inherit>
            Kept on this phone. Open this page where there is a signal, and they go by themselves.
          </Text>
          {letters.map(
            (letter) =>
              letter.problem && (
                <div key={letter.id}>
                  <strong>{letter.content.title}:</strong> {letter.problem}{' '}
                  <Button variant="subtle" color="red" onClick={() => discard(letter)}>
                    Delete
                  </Button>
                </div>
              ),
          )}
          {online && (
            <Button variant="default" onClick={outbox.flush}>
              Send now
            </Button>
          )}
        </Stack>
      </Alert>
    )
  );
}
