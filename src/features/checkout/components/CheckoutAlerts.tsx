import { Alert, Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { ConfirmDialog } from '@/components/ConfirmDialog';
import { Money } from '@/components/Money';
import type { Checkout } from '../use-checkout';

function NewTotalDialog({ checkout }: { checkout: Checkout }): ReactElement {
  const { formerTotalSen, quote } = checkout;
  return (
    <ConfirmDialog
      opened={formerTotalSen !== undefined && !quote.isFetching}
      title="The total has changed"
      confirmLabel="Confirm new total"
      onConfirm={checkout.confirmNewTotal}
      onCancel={checkout.declineNewTotal}
    >
      A price, the stock or your cart has changed. The total was <Money sen={formerTotalSen} /> and
      is now{' '}
      <strong>
        <Money sen={quote.data?.total_sen} />
      </strong>
      . Nothing has been ordered yet.
    </ConfirmDialog>
  );
}

const scrollIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'center' });

function UnknownOutcome({ onTryAgain }: { onTryAgain: () => void }): ReactElement {
  return (
    <Alert color="red" title="We could not confirm your order" mb="md" ref={scrollIntoView}>
      <Text size="sm" mb="xs">
        It may or may not have reached us. Trying again is safe: this cart can only be ordered once.
      </Text>
      <Button color="red" onClick={onTryAgain}>
        Try again
      </Button>
    </Alert>
  );
}

/** What an attempt to order may have to ask or say. */
export function CheckoutAlerts({ checkout }: { checkout: Checkout }): ReactElement {
  return (
    <>
      {checkout.isOutcomeUnknown && <UnknownOutcome onTryAgain={checkout.tryAgain} />}
      <NewTotalDialog checkout={checkout} />
    </>
  );
}
