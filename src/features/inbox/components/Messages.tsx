import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatDateTime } from '@/lib/dates';
import type { Message } from '../draft';
import { Attachment } from './Attachment';
import classes from './Inbox.module.css';

/** Those that are not among `readIds` are marked as new. */
export function Messages({
  messages,
  readIds,
}: {
  messages: Message[];
  readIds?: number[];
}): ReactElement {
  return (
    <Stack gap={6} role="group" aria-label="Messages">
      {messages.map((message) => {
        const isNew = readIds && !readIds.includes(message.id);
        return (
          <div key={message.id} className={classes.bubble} data-new={isNew || undefined}>
            {message.kind !== 'text' && <Attachment message={message} />}
            <Text size="sm" dir="auto">
              {message.text}
            </Text>
            <Text size="xs" c="dimmed" ta="right">
              {isNew && <b>New · </b>}
              {formatDateTime(message.sent_at)}
            </Text>
          </div>
        );
      })}
    </Stack>
  );
}
