import { Button, Stack } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { toast } from '@/lib/toast';
import { Balance } from '../Balance';
import { Ledger } from './Ledger';
import { MONEY_FIELDS, moneyMoved } from './money-fields';
import { OpenInvoices } from './OpenInvoices';
import { useReceivable, useRecordRefund, type Receivable } from './queries';

function Standing({ account }: { account: Receivable }): ReactElement {
  const { customer_id, balance_sen } = account;
  const refund = useRecordRefund();
  const [requestId, setRequestId] = useState<string>();
  return (
    <Panel title="Account">
      <Stack>
        <Figures
          facts={[
            ['Enforced limit', <Money sen={account.limit_sen} />],
            ['Past due', <Money sen={account.past_due_sen} />],
            ['Balance', <Balance sen={balance_sen} />],
          ]}
        />
        {balance_sen < 0 && (
          <Button variant="default" onClick={() => setRequestId(crypto.randomUUID())}>
            Record a refund
          </Button>
        )}
      </Stack>
      <FormDialog
        opened={requestId !== undefined}
        title="Record a refund"
        text="This records money that you have paid back. It sends none."
        fields={MONEY_FIELDS}
        initial={{ amount_sen: -balance_sen }}
        submitLabel="Record refund"
        onSubmit={(answers) =>
          refund
            .mutateAsync({ ...moneyMoved(answers), customer_id, request_id: requestId })
            .then(() => toast.success('The refund has been recorded.'))
        }
        onClose={() => setRequestId(undefined)}
      />
    </Panel>
  );
}

/** What a customer owes, and the money that staff record against it. */
export function CustomerAccount({ customerId }: { customerId: string }): ReactElement {
  return (
    <Loaded query={useReceivable(customerId)}>
      {(account) =>
        account && (
          <WithSidebar sidebarFirst sidebar={<Standing account={account} />}>
            <OpenInvoices customerId={customerId} owedSen={Math.max(account.balance_sen, 0)} />
            <Ledger customerId={customerId} />
          </WithSidebar>
        )
      }
    </Loaded>
  );
}
