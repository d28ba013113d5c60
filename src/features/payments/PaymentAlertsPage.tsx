import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { useOpenAlerts, useResolveAlert, type PaymentAlert } from './alerts';

function AlertPanel({
  alert: { id, message, created_at, payments: payment },
}: {
  alert: PaymentAlert;
}): ReactElement {
  const resolve = useResolveAlert();
  return (
    <Panel
      title={`${payment.payment_id}, ${formatMoney(payment.amount_sen)}`}
      action={<Badge color="gray">{payment.status}</Badge>}
    >
      <Text>{message}</Text>
      <Text size="sm" c="dimmed" mt={4}>
        {payment.payer_email} · {formatDateTime(created_at)}
      </Text>
      <Group mt="md" gap="xs">
        <Button component={Link} to={paths.customer(payment.customer_id)} variant="default">
          Open the account
        </Button>
        <Button component={Link} to={paths.onlinePayments(payment.payment_id)} variant="default">
          Look it up
        </Button>
        <Button variant="light" loading={resolve.isPending} onClick={() => resolve.mutate(id)}>
          Mark as dealt with
        </Button>
      </Group>
    </Panel>
  );
}

export default function PaymentAlertsPage(): ReactElement {
  const alerts = useOpenAlerts(useUrlFilters().page);
  return (
    <Page
      title="Payment alerts"
      intro="Card and online-banking payments that need a person."
      narrow
    >
      <Loaded query={alerts}>
        {({ rows, total }) =>
          rows.length ? (
            <Stack>
              {rows.map((alert) => (
                <AlertPanel key={alert.id} alert={alert} />
              ))}
              <Pager total={total} />
            </Stack>
          ) : (
            <Notice icon={IconCircleCheck} color="pandan" title="No payment needs attention" />
          )
        }
      </Loaded>
    </Page>
  );
}
