import { Alert, Button } from '@mantine/core';
import { IconDeviceMobile } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { NoticePage } from '@/components/Notice';
import { usePhoneSignIn } from '../phone-sign-in';
import { displayName } from '../profile';
import { useSession } from '../session';

/** It waits for a tap, because a scanner or a chat app may open the link just to preview it. */
export default function PhoneSignInPage(): ReactElement {
  const { profile } = useSession();
  const signIn = usePhoneSignIn(useParams().code ?? '');
  return (
    <NoticePage
      icon={IconDeviceMobile}
      color="pandan"
      title="Sign in on this phone"
      text={
        <>
          {profile
            ? `This logs ${displayName(profile)} out here, and uses the code up.`
            : 'You stay signed in until you log out. There is no password to remember.'}
          {signIn.error && (
            <Alert color="red" mt="md">
              {signIn.error.message}
            </Alert>
          )}
        </>
      }
    >
      <Button size="lg" loading={signIn.isPending} onClick={() => signIn.mutate()}>
        Sign in
      </Button>
    </NoticePage>
  );
}
