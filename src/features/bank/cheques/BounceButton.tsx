import type { ReactElement } from 'react';
import { toast } from '@/lib/toast';
import { ReasonButton } from '../ReasonButton';
import { useBounceCheque } from './queries';

export function BounceButton({
  entryId,
  receipt,
}: {
  entryId: number;
  receipt: string;
}): ReactElement {
  const bounce = useBounceCheque();
  return (
    <ReasonButton
      verb="Bounced"
      subject={receipt}
      title="The cheque has bounced"
      text={`${receipt} is reversed today, its invoices are owed again, and the customer is told by mail. To charge a fee, issue a debit note.`}
      reasonLabel="The bank’s reason, shown to the customer"
      submitLabel="Reverse and tell them"
      onSubmit={(reason) =>
        bounce
          .mutateAsync({ entry_id: entryId, reason })
          .then(() => toast.success('The cheque has been reversed.'))
      }
    />
  );
}
