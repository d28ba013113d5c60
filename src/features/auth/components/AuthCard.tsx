import { Container, Paper, Stack, Text, Title } from '@mantine/core';
import type { FormEventHandler, ReactElement, ReactNode } from 'react';
import { PageTitle } from '@/components/PageTitle';
import classes from './AuthCard.module.css';

interface Props {
  title: string;
  intro: string;
  onSubmit: FormEventHandler;
  children: ReactNode;
}

export function AuthCard({ title, intro, onSubmit, children }: Props): ReactElement {
  return (
    <Container size={1000} py={{ base: 'md', sm: 56 }}>
      <PageTitle>{title}</PageTitle>
      <Paper withBorder className={classes.card}>
        <form noValidate onSubmit={onSubmit}>
          <Title>{title}</Title>
          <Text c="dimmed" mt={6} mb="lg">
            {intro}
          </Text>
          <Stack>{children}</Stack>
        </form>
        <div className={classes.picture} />
      </Paper>
    </Container>
  );
}
