import { zodResolver } from '@hookform/resolvers/zod';
import { Alert, Anchor, Button, Group, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { AuthCard } from '../components/AuthCard';
import { ExpiredLinkAlert } from '../components/ExpiredLinkAlert';
import { PasswordField } from '../components/PasswordField';
import { ResendButton } from '../components/ResendButton';
import { authMessage, useLogIn } from '../mutations';
import { loginSchema, MIN_PASSWORD_LENGTH, PASSWORD_TIP } from '../schemas';

export default function LoginPage(): ReactElement {
  const logIn = useLogIn();
  const returnTo = (useLocation().state as { returnTo?: string } | null)?.returnTo;
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(loginSchema) });
  const wasTooShort = logIn.isError && logIn.variables.password.length < MIN_PASSWORD_LENGTH;

  return (
    <AuthCard
      title="Log in"
      intro="Order at your own prices, and keep track of every invoice."
      onSubmit={handleSubmit((credentials) =>
        logIn.mutate(credentials, {
          onError: (error) =>
            error.code !== 'email_not_confirmed' && toast.error(authMessage(error)),
        }),
      )}
    >
      <ExpiredLinkAlert>
        Log in. If your email still needs verifying, open our latest mail or ask for a new link.
      </ExpiredLinkAlert>
      <TextInput
        label="Email"
        type="email"
        autoComplete="username"
        error={formState.errors.email?.message}
        {...register('email')}
      />
      <PasswordField
        label="Password"
        autoComplete="current-password"
        error={formState.errors.password?.message ?? (wasTooShort && PASSWORD_TIP)}
        {...register('password')}
      />
      {logIn.isError && logIn.error.code === 'email_not_confirmed' && (
        <Alert color="turmeric" title="Verify your email first">
          <Text size="sm" mb="xs">
            Follow the link that we sent when you signed up.
          </Text>
          <ResendButton email={logIn.variables.email} returnTo={returnTo} />
        </Alert>
      )}
      <Button type="submit" size="md" loading={logIn.isPending}>
        Continue
      </Button>
      <Group justify="space-between" gap="xs">
        <Anchor component={Link} to={paths.forgotPassword}>
          Forgot password?
        </Anchor>
        <Anchor component={Link} to={paths.signup}>
          New here? Sign up
        </Anchor>
      </Group>
    </AuthCard>
  );
}
