import { Alert, Anchor, Button, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { paths } from '@/lib/paths';
import { markOf, nameOf, type InboxDraft, type InboxMark } from '../draft';
import { useInboxDraft } from '../queries';
import { Messages } from './Messages';
import { Outcome } from './Outcome';

interface Props {
  mark: InboxMark;
  /** With nothing, the order no longer answers the draft. */
  onMark: (mark: InboxMark | undefined) => void;
}

/** A draft's messages, for the clerk who is mending it at the desk. */
export function MessagesBeside({ mark, onMark }: Props): ReactElement {
  const query = useInboxDraft(mark.id);

  function warning(draft: InboxDraft | null): ReactElement | false {
    if (draft?.status === 'open') {
      return (
        draft.version !== mark.version && (
          <Alert color="turmeric" p="sm">
            {draft.messages.length > mark.messageIds.length
              ? 'They have written again. Key in whatever that adds or changes.'
              : `In the inbox, this is now for ${nameOf(draft)}.`}
            <Button
              display="block"
              variant="default"
              size="compact-sm"
              mt={6}
              onClick={() => onMark(markOf(draft))}
            >
              I have read it
            </Button>
          </Alert>
        )
      );
    }
    return (
      <Alert color="red" p="sm">
        {draft ? <Outcome draft={draft} /> : 'This draft has joined another in the inbox.'} Discard
        this order, unless you mean to place it as well.
        <Button
          display="block"
          variant="default"
          size="compact-sm"
          mt={6}
          onClick={() => onMark(undefined)}
        >
          Keep it as a separate order
        </Button>
      </Alert>
    );
  }

  const back = (
    <Anchor component={Link} to={paths.inbox(mark.id)} size="sm">
      Back to the inbox
    </Anchor>
  );
  return (
    <Panel title="What they sent" action={back}>
      <Loaded query={query}>
        {(draft) => (
          <Stack gap="xs">
            {draft && <Messages messages={draft.messages} readIds={mark.messageIds} />}
            {warning(draft)}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
