import { Alert, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { confirm } from '@/components/confirm';
import { useCustomerId } from '@/features/auth';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import { useWaitingNotices, useWithdrawNotice } from './reported';

/** What the buyer has said was paid by transfer, so that a colleague does not pay it again. */
export function ReportedPayments(): ReactNode {
  const withdraw = useWithdrawNotice();
  async function askToWithdraw(id: number): Promise<void> {
    const text = 'Do this if you did not pay, or to tell us again with other details.';
    if (await confirm({ title: 'Take this back?', text, confirmLabel: 'Take it back' }))
      withdraw.mutate(id);
  }
  return useWaitingNotices(useCustomerId()).data?.map(({ id, amount_sen, paid_on, invoices }) => (
    <Alert
      key={id}
      color="turmeric"
      mb="md"
      title={`You told us that you paid ${formatMoney(amount_sen)} on ${formatDate(paid_on)}`}
    >
      {listOf(invoices)} will show as owing until we see the money in our bank.{' '}
      <Button variant="default" size="compact-sm" onClick={() => void askToWithdraw(id)}>
        Take it back
      </Button>
    </Alert>
  ));
}
