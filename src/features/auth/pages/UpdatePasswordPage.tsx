import { zodResolver } from '@hookform/resolvers/zod';
import { Button } from '@mantine/core';
import { IconLockCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { AuthCard } from '../components/AuthCard';
import { PasswordField } from '../components/PasswordField';
import { authMessage, useUpdatePassword } from '../mutations';
import { updatePasswordSchema } from '../schemas';
import { useProfile } from '../session';

export default function UpdatePasswordPage(): ReactElement {
  const { email } = useProfile();
  const update = useUpdatePassword();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(updatePasswordSchema),
  });

  if (update.isSuccess) {
    return (
      <NoticePage
        icon={IconLockCheck}
        color="pandan"
        title="Password successfully updated"
        text={
          <>
            <div>{formatDateTime(new Date(update.submittedAt))}</div>
            You may use your new password to log in next time.
          </>
        }
      >
        <Button component={Link} to={paths.home}>
          Back to Home
        </Button>
      </NoticePage>
    );
  }

  return (
    <AuthCard
      title="Choose a new password"
      intro={`For ${email}`}
      onSubmit={handleSubmit(({ password }) => update.mutate(password))}
    >
      <PasswordField
        label="New Password"
        description="8 characters or more"
        autoComplete="new-password"
        error={formState.errors.password?.message ?? (update.error && authMessage(update.error))}
        {...register('password')}
      />
      <Button type="submit" size="md" loading={update.isPending}>
        Update Password
      </Button>
    </AuthCard>
  );
}
