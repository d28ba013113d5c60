import { Paper, SimpleGrid, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement } from 'react';

export interface Point {
  icon: Icon;
  title: string;
  text: string;
}

export function Points({ points }: { points: Point[] }): ReactElement {
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }}>
      {points.map(({ icon: Icon, title, text }) => (
        <Paper key={title} withBorder p="lg">
          <ThemeIcon size={52} radius="50%" variant="light" color="turmeric">
            <Icon size={28} stroke={1.5} />
          </ThemeIcon>
          <Title order={3} mt="md">
            {title}
          </Title>
          <Text c="dimmed" mt={6}>
            {text}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
