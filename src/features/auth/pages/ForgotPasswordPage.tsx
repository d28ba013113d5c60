import { zodResolver } from '@hookform/resolvers/zod';
import { Alert, Anchor, Button, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { AuthCard } from '../components/AuthCard';
import { ExpiredLinkAlert } from '../components/ExpiredLinkAlert';
import { authMessage, useRequestPasswordReset } from '../mutations';
import { forgotPasswordSchema } from '../schemas';

export default function ForgotPasswordPage(): ReactElement {
  const request = useRequestPasswordReset();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(forgotPasswordSchema),
  });

  return (
    <AuthCard
      title="Forgot password"
      intro="We will email you a link to choose a new one."
      onSubmit={handleSubmit(({ email }) =>
        request.mutate(email, { onError: (error) => toast.error(authMessage(error)) }),
      )}
    >
      {request.isSuccess ? (
        <Alert>
          A link to reset your password has been sent to your email if your email already exists.
        </Alert>
      ) : (
        <ExpiredLinkAlert>Enter your email and we will send a new one.</ExpiredLinkAlert>
      )}
      <TextInput
        label="Email"
        type="email"
        autoComplete="username"
        error={formState.errors.email?.message}
        {...register('email')}
      />
      <Button type="submit" size="md" loading={request.isPending}>
        Send reset link
      </Button>
      <Anchor component={Link} to={paths.login}>
        Back to log in
      </Anchor>
    </AuthCard>
  );
}
