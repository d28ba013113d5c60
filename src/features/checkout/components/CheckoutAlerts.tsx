import { Alert, Button, List, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { ConfirmDialog } from '@/components/ConfirmDialog';
import { reveal } from '@/lib/reveal';
import { changesBetween } from '../shown';
import type { Checkout } from '../use-checkout';

function ChangeDialog({ checkout }: { checkout: Checkout }): ReactElement {
  const { change } = checkout;
  const isNewTotal = change?.was.totalSen !== change?.now.totalSen;
  return (
    <ConfirmDialog
      opened={change !== undefined}
      title={isNewTotal ? 'The total has changed' : 'Your order has changed'}
      confirmLabel={isNewTotal ? 'Confirm new total' : 'Confirm order'}
      onConfirm={checkout.confirmChange}
      onCancel={checkout.declineChange}
    >
      <List spacing={4} mb="sm">
        {change &&
          changesBetween(change.was, change.now).map((sentence) => (
            <List.Item key={sentence}>{sentence}</List.Item>
          ))}
      </List>
      Nothing has been ordered yet.
    </ConfirmDialog>
  );
}

function UnknownOutcome({ onTryAgain }: { onTryAgain: () => void }): ReactElement {
  return (
    <Alert color="red" title="We could not confirm your order" mb="md" ref={reveal}>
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
      <ChangeDialog checkout={checkout} />
    </>
  );
}
