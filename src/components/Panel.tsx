import { Group, Paper, Title } from '@mantine/core';
import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A white card on the page's ground, with an optional heading. */
export function Panel({ title, action, children }: Props): ReactElement {
  const id = useId();
  return (
    <Paper
      component="section"
      aria-labelledby={title && id}
      withBorder
      p={{ base: 'md', sm: 'lg' }}
      miw={0}
    >
      {title && (
        <Group justify="space-between" mb="md" gap="xs">
          <Title order={2} size="h3" id={id}>
            {title}
          </Title>
          {action}
        </Group>
      )}
      {children}
    </Paper>
  );
}
