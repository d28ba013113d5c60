import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { toast } from '@/lib/toast';
import { authMessage, useResendConfirmation } from '../mutations';

export function ResendButton({
  email,
  returnTo,
}: {
  email: string;
  returnTo?: string;
}): ReactElement {
  const resend = useResendConfirmation(returnTo);
  return (
    <Button
      variant="default"
      loading={resend.isPending}
      onClick={() =>
        resend.mutate(email, {
          onSuccess: () => toast.success('We have sent you a new verification link.'),
          onError: (error) => toast.error(authMessage(error)),
        })
      }
    >
      Send the link again
    </Button>
  );
}
