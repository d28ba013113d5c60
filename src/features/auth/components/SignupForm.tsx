import { zodResolver } from '@hookform/resolvers/zod';
import { Anchor, Button, Text, TextInput } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { paths } from '@/lib/paths';
import { useStorefront } from '@/lib/storefront';
import { toast } from '@/lib/toast';
import { AuthCard } from './AuthCard';
import { PasswordField } from './PasswordField';
import { ResendButton } from './ResendButton';
import { authMessage, useSignUp, type Credentials } from '../mutations';
import { signupSchema } from '../schemas';

interface Props {
  title: string;
  intro: string;
  /** Ends the sentence "Open the link to …". */
  purpose: string;
  /** The only address that may be used. */
  email?: string | null;
  /** Other ways on, below the form. */
  children?: ReactNode;
}

const POLICIES = [
  ['terms', paths.termsOfUse, 'terms of use'],
  ['privacy', paths.privacyPolicy, 'privacy policy'],
] as const;

export function SignupForm({
  title,
  intro,
  purpose,
  email: fixedEmail,
  children,
}: Props): ReactElement {
  const { pages } = useStorefront();
  const policies = POLICIES.filter(([page]) => pages.includes(page));
  const signUp = useSignUp();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(signupSchema),
    defaultValues: { email: fixedEmail ?? '' },
  });
  const { errors } = formState;

  function submit(credentials: Credentials): void {
    toast.clear();
    signUp.mutate(credentials, {
      onSuccess: ({ alreadyExists }) => alreadyExists && toast.warning('Account already exists'),
      onError: (error) =>
        toast.error(authMessage(error), error.status === 429 ? undefined : 'Error signing up.'),
    });
  }

  if (signUp.isSuccess && !signUp.data.alreadyExists) {
    const { email } = signUp.variables;
    return (
      <NoticePage
        icon={IconMailCheck}
        color="pandan"
        title="Check your inbox"
        text={`A verification link has been sent to your email. Open it from ${email} to ${purpose}.`}
      >
        <ResendButton email={email} />
        {!fixedEmail && (
          <Button variant="subtle" onClick={signUp.reset}>
            Use another email
          </Button>
        )}
      </NoticePage>
    );
  }

  return (
    <AuthCard title={title} intro={intro} onSubmit={handleSubmit(submit)}>
      <TextInput
        label="Email"
        type="email"
        autoComplete="username"
        readOnly={Boolean(fixedEmail)}
        error={errors.email?.message}
        {...register('email')}
      />
      <PasswordField
        label="Password"
        description="8 characters or more"
        autoComplete="new-password"
        error={errors.password?.message}
        {...register('password')}
      />
      <PasswordField
        label="Confirm password"
        autoComplete="new-password"
        error={errors.confirmation?.message}
        {...register('confirmation')}
      />
      {policies.length > 0 && (
        <Text size="sm" c="dimmed">
          By signing up you accept our{' '}
          {policies.map(([, to, name], index) => (
            <Fragment key={to}>
              {index > 0 && ' and '}
              <Anchor component={Link} to={to} inherit>
                {name}
              </Anchor>
            </Fragment>
          ))}
          .
        </Text>
      )}
      <Button type="submit" size="md" loading={signUp.isPending}>
        Sign up
      </Button>
      <Anchor component={Link} to={paths.login}>
        Already have an account? Log in
      </Anchor>
      {children}
    </AuthCard>
  );
}
