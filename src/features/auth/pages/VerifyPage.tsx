import { Button, Text } from '@mantine/core';
import { IconLinkOff, IconLock, IconMailCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { paths } from '@/lib/paths';
import { afterExpiredLink } from '../auth-redirect';
import { authMessage, useVerifyLink } from '../mutations';
import { useSession } from '../session';

const WORDING = {
  signup: {
    icon: IconMailCheck,
    title: 'Confirm your email address',
    text: 'One more step, and you are logged in. If it was not you who signed up, close this page.',
    action: 'Confirm my address',
  },
  recovery: {
    icon: IconLock,
    title: 'Reset your password',
    text: 'Continue to choose a new one. The link works once.',
    action: 'Continue',
  },
};

/** Anyone can write a link, so only its path is followed. */
function pathIn(url: string | null): string {
  return /^https?:\/\/[^/]+(\/[\w-][^\\#]*)/.exec(url ?? '')?.[1] ?? paths.application;
}

/** Where sign-up and reset mail leads. A mail scanner opens links, so only a click uses one up. */
export default function VerifyPage(): ReactElement {
  const [params] = useSearchParams();
  const { profile } = useSession();
  const verify = useVerifyLink();
  const token_hash = params.get('token_hash');
  const type = params.get('type');
  const next = pathIn(params.get('next'));

  if (!token_hash || (type !== 'signup' && type !== 'recovery')) {
    return (
      <NoticePage
        icon={IconLinkOff}
        title="This link is not complete"
        text="Check that the whole link was copied."
        link={{ to: paths.login, label: 'Log in' }}
      />
    );
  }
  if (verify.error?.code === 'otp_expired') {
    if (!profile) return <Navigate to={afterExpiredLink(type === 'recovery')} replace />;
    return (
      <NoticePage
        icon={IconLinkOff}
        title="That link has expired or was already used"
        text={`You are logged in as ${profile.email}.`}
        link={{ to: next, label: 'Continue' }}
      />
    );
  }
  const { action, text, ...notice } = WORDING[type];
  const problem = verify.error && (
    <Text role="alert" c="red.8" mt="xs">
      {authMessage(verify.error)}
    </Text>
  );
  return (
    <NoticePage
      {...notice}
      color="pandan"
      text={
        <>
          {text}
          {problem}
        </>
      }
    >
      <Button
        size="md"
        loading={verify.isPending}
        onClick={() => verify.mutate({ token_hash, type, next })}
      >
        {action}
      </Button>
    </NoticePage>
  );
}
