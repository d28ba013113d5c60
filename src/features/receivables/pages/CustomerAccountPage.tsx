import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconUserOff } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Figures } from '@/components/Facts';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { Balance, useStatementMonths } from '@/features/statements';
import { formatMonth } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { Ledger } from '../components/Ledger';
import { MONEY_FIELDS, moneyMoved } from '../components/money-fields';
import { OpenInvoices } from '../components/OpenInvoices';
import { useReceivable, useRecordRefund, type Receivable } from '../queries';

function Standing({ account }: { account: Receivable }): ReactElement {
  const { customer_id, balance_sen } = account;
  const refund = useRecordRefund();
  const [requestId, setRequestId] = useState<string>();
  return (
    <Panel title="Account">
      <Stack>
        <Figures
          facts={[
            ['Accounting code', account.customer_code],
            ['Terms', account.term],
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
        saved={{ amount_sen: -balance_sen }}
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

function Statements({ customerId }: { customerId: string }): ReactElement {
  return (
    <Panel title="Statements">
      <Loaded query={useStatementMonths(customerId)}>
        {(months) => (
          <Stack gap={6} mah={280} style={{ overflowY: 'auto' }}>
            {months.length === 0 && <Text c="dimmed">None yet.</Text>}
            {months.map(({ month_issued: month, year_issued: year, closing_balance_sen }) => (
              <Group key={`${month}-${year}`} justify="space-between" wrap="nowrap">
                <Anchor component={Link} to={paths.customerStatement(customerId, month, year)}>
                  {formatMonth({ month, year })}
                </Anchor>
                <span>
                  <Balance sen={closing_balance_sen} />
                </span>
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

export default function CustomerAccountPage(): ReactElement {
  const { customerId = '' } = useParams();
  const query = useReceivable(customerId);
  const title = query.data?.business_name ?? 'Customer';
  const application = (
    <Button component={Link} to={paths.manageApplication(customerId)} variant="default">
      Application and terms
    </Button>
  );
  return (
    <Page
      title={title}
      actions={application}
      crumbs={[{ label: 'Receivables', to: paths.receivables }, { label: title }]}
    >
      <Loaded query={query}>
        {(account) =>
          account ? (
            <WithSidebar
              key={customerId}
              sidebarFirst
              sidebar={
                <>
                  <Standing account={account} />
                  <Statements customerId={customerId} />
                </>
              }
            >
              <OpenInvoices customerId={customerId} owedSen={Math.max(account.balance_sen, 0)} />
              <Ledger customerId={customerId} />
            </WithSidebar>
          ) : (
            <Notice
              icon={IconUserOff}
              title="No such account"
              text="It has not been approved and has nothing on the books."
            />
          )
        }
      </Loaded>
    </Page>
  );
}
