import { Box, Button, Group, Title } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

export interface BandProps {
  title: string;
  more?: { label: string; to: string };
  children: ReactNode;
}

/** A titled stretch of a long page. */
export function Band({ title, more, children }: BandProps): ReactElement {
  return (
    <Box component="section" aria-label={title} mt={{ base: 36, sm: 52 }}>
      <Group justify="space-between" mb="md" gap="0 1rem">
        <Title order={2}>{title}</Title>
        {more && (
          <Button
            component={Link}
            to={more.to}
            variant="transparent"
            px={0}
            rightSection={<IconArrowRight size={16} />}
          >
            {more.label}
          </Button>
        )}
      </Group>
      {children}
    </Box>
  );
}
