import { Button, Container, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageTitle } from './PageTitle';

interface Props {
  icon: Icon;
  title: string;
  text?: ReactNode;
  color?: string;
  /** Where to go next. Anything else that can be done goes in `children`. */
  link?: { to: string; label: string };
  children?: ReactNode;
}

/** An empty state or an outcome, within a page. */
export function Notice(props: Props & { order?: 1 | 2 }): ReactElement {
  const { icon: Icon, title, text, color = 'turmeric', order = 2, link, children } = props;
  return (
    <Stack align="center" ta="center" gap="sm" py={48} maw="34rem" mx="auto">
      <ThemeIcon size={72} radius="50%" variant="light" color={color}>
        <Icon size={36} stroke={1.5} />
      </ThemeIcon>
      <Title order={order} maw="100%">
        {title}
      </Title>
      {text && (
        <Text component="div" c="dimmed" maw="100%">
          {text}
        </Text>
      )}
      {(link ?? children) && (
        <Group justify="center" mt="xs">
          {link && (
            <Button component={Link} to={link.to}>
              {link.label}
            </Button>
          )}
          {children}
        </Group>
      )}
    </Stack>
  );
}

/** A notice that is the whole page. */
export function NoticePage(props: Props): ReactElement {
  return (
    <Container py="xl">
      <PageTitle>{props.title}</PageTitle>
      <Notice {...props} order={1} />
    </Container>
  );
}
