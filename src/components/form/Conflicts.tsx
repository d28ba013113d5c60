import { Alert, Button, Group, Stack, Text, type AlertProps } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { MouseEvent, ReactNode, Ref } from 'react';
import { toast } from '@/lib/toast';
import { reveal } from '@/lib/reveal';
import type { Conflict } from './edits';

interface Props extends Pick<AlertProps, 'mt'> {
  conflicts: Conflict[];
  /** For taking the user here when they try to save without choosing. */
  ref?: Ref<HTMLDivElement>;
}

const shown = (value: string): ReactNode => (value ? <b>{value}</b> : <i>empty</i>);

export function Conflicts({ conflicts, ...alert }: Props): ReactNode {
  if (conflicts.length === 0) return null;

  const choosing =
    (choose: () => void) =>
    ({ currentTarget }: MouseEvent<HTMLButtonElement>): void => {
      choose();
      toast.clearFailures();
      // The button is about to go, and would take the keyboard's place with it.
      const next =
        conflicts.length > 1
          ? currentTarget.closest<HTMLElement>('[role=alert]')
          : currentTarget.form?.querySelector<HTMLElement>('[type=submit]');
      next?.focus();
    };

  return (
    <Alert
      {...alert}
      tabIndex={-1}
      color="turmeric"
      icon={<IconUsers />}
      title="Someone else has changed this too. Choose, then save."
    >
      <Stack gap="md" ref={reveal}>
        {conflicts.map(({ label, theirs, mine, keepMine, takeTheirs }) => (
          <div key={label} role="group" aria-label={`Conflict in ${label}`}>
            <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
              {label} is now {shown(theirs)}. Yours is {shown(mine)}.
            </Text>
            <Group gap="xs" mt={6}>
              <Button variant="default" size="xs" onClick={choosing(keepMine)}>
                Keep mine
              </Button>
              <Button variant="default" size="xs" onClick={choosing(takeTheirs)}>
                Use theirs
              </Button>
            </Group>
          </div>
        ))}
      </Stack>
    </Alert>
  );
}
