import { zodResolver } from '@hookform/resolvers/zod';
import { Anchor, Button } from '@mantine/core';
import { IconLockCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { AuthCard } from '../components/AuthCard';
import { PasswordField } from '../components/PasswordField';
import { authMessage, useRequestPasswordReset, useUpdatePassword } from '../mutations';
import { updatePasswordSchema } from '../schemas';
import { useProfile } from '../session';
import { isRecovering, pendingInvitation } from '../tab-memory';

const CURRENT_PROBLEMS: Record<string, string> = {
  invalid_credentials: 'That is not your current password.',
  current_password_invalid: 'That is not your current password.',
  current_password_required: 'Please enter your current password.',
};

function ResetByMail({ email }: { email: string }): ReactElement {
  const request = useRequestPasswordReset();
  return (
    <Anchor
      component="button"
      type="button"
      ta="left"
      disabled={request.isPending}
      onClick={() =>
        request.mutate(email, {
          onSuccess: () => toast.success(`We have sent a link to ${email}.`),
          onError: (error) => toast.error(authMessage(error)),
        })
      }
    >
      Forgot it? Email me a reset link
    </Anchor>
  );
}

export default function UpdatePasswordPage(): ReactElement {
  const { email, needs_password } = useProfile();
  const update = useUpdatePassword(email);
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(updatePasswordSchema),
  });

  if (update.isSuccess) {
    const invitation = pendingInvitation();
    return (
      <NoticePage
        icon={IconLockCheck}
        color="pandan"
        title="Password successfully updated"
        text={
          <>
            <div>{formatDateTime(new Date(update.submittedAt))}</div>
            <div>You may use your new password to log in next time.</div>
            <div>Any other device has been logged out.</div>
          </>
        }
      >
        <Button component={Link} to={invitation ?? paths.home}>
          {invitation ? 'Continue to your invitation' : 'Back to Home'}
        </Button>
      </NoticePage>
    );
  }

  // Once it is sent, what the reply changes must not redraw the form.
  const asksCurrent = update.isPending
    ? update.variables.current !== undefined
    : !needs_password && !isRecovering();
  const currentProblem = CURRENT_PROBLEMS[update.error?.code ?? ''];
  const otherProblem = update.error && !currentProblem && authMessage(update.error);
  return (
    <AuthCard
      title="Choose a new password"
      intro={
        needs_password
          ? `${email} is verified. More than one link was asked for, perhaps not all by you, so please set your password now.`
          : `For ${email}`
      }
      onSubmit={handleSubmit((values) => update.mutate(values))}
    >
      {asksCurrent && (
        <PasswordField
          label="Current Password"
          autoComplete="current-password"
          error={formState.errors.current?.message ?? currentProblem}
          {...register('current', { shouldUnregister: true })}
        />
      )}
      <PasswordField
        label="New Password"
        description="8 characters or more"
        autoComplete="new-password"
        error={formState.errors.password?.message ?? otherProblem}
        {...register('password')}
      />
      <Button type="submit" size="md" loading={update.isPending}>
        Update Password
      </Button>
      {asksCurrent && <ResetByMail email={email} />}
    </AuthCard>
  );
}
