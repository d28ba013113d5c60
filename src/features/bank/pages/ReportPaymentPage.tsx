import { Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { DataTable } from '@/components/DataTable';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import type { Answers, Field } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { useCustomerId } from '@/features/auth';
import {
  orderColumns,
  selectColumn,
  totalDue,
  useOutstandingOrders,
  type Order,
} from '@/features/orders';
import { ReportedPayments } from '@/features/payments';
import { today } from '@/lib/dates';
import { formatMoney, plainMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { useReportPayment } from '../reported/queries';
import { SlipPicker } from '../reported/SlipPicker';

const { date, dueDate, owed } = orderColumns;

function Report({ invoices }: { invoices: Order[] }): ReactElement {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [numbers, setNumbers] = useState(() => params.getAll('pay').map(Number));
  const [slip, setSlip] = useState<File>();
  const report = useReportPayment(useCustomerId());
  const chosen = invoices.filter(({ order_number }) => numbers.includes(order_number));
  const choose = (orders: Order[]): void =>
    setNumbers(orders.map(({ order_number }) => order_number));
  const toggle = (order: Order): void =>
    choose(chosen.includes(order) ? chosen.filter((other) => other !== order) : [...chosen, order]);

  const fields: Field[] = [
    { name: 'paid_on', label: 'Day paid', kind: 'pastDate' },
    {
      name: 'amount_sen',
      label: 'Amount, if it differs',
      kind: 'money',
      optional: true,
      placeholder: plainMoney(totalDue(chosen)),
    },
    {
      name: 'reference',
      label: 'The transfer’s reference',
      optional: true,
      maxLength: 100,
      wide: true,
    },
  ];

  async function submit({ paid_on, amount_sen, reference }: Answers): Promise<unknown> {
    if (!chosen.length) {
      toast.warning('Choose the invoices that you paid.');
      return false;
    }
    await report.mutateAsync({
      orders: chosen.map(({ order_number }) => order_number),
      amount_sen: Number(amount_sen ?? totalDue(chosen)),
      paid_on: String(paid_on),
      reference: String(reference ?? ''),
      slip,
    });
    toast.success('Thank you. We will confirm it by mail.');
  }

  return (
    <Stack>
      <Panel
        title="Which invoices?"
        action={
          <Button
            variant="subtle"
            size="compact-md"
            onClick={() => choose(chosen.length ? [] : invoices)}
          >
            {chosen.length ? 'Select none' : 'Select all'}
          </Button>
        }
      >
        <DataTable
          label="Open invoices"
          columns={[
            selectColumn({
              isChosen: (order) => chosen.includes(order),
              toggle,
              pathOf: paths.order,
            }),
            date,
            dueDate,
            owed,
          ]}
          rows={invoices}
          rowKey={({ order_number }) => order_number}
          onRowClick={toggle}
        />
      </Panel>
      <Panel title="The payment">
        <Text mb="md" fw={600} aria-live="polite">
          {formatMoney(totalDue(chosen))} for {countOf(chosen.length, 'invoice')}
        </Text>
        <Form
          sections={[{ fields }]}
          initial={{ paid_on: today() }}
          onSubmit={submit}
          onSaved={() => void navigate(paths.outstandingOrders())}
        >
          <SlipPicker slip={slip} onChange={setSlip} />
          <FormActions submitLabel="Tell the shop" />
        </Form>
      </Panel>
    </Stack>
  );
}

export default function ReportPaymentPage(): ReactElement {
  return (
    <Page
      narrow
      title="I have paid"
      intro="Tell us of a bank transfer, so that we put it against the right invoices. It counts once we see it in our bank."
      crumbs={[
        { label: 'Orders', to: paths.orders },
        { label: 'Outstanding', to: paths.outstandingOrders() },
        { label: 'I have paid' },
      ]}
    >
      <ReportedPayments />
      <Loaded query={useOutstandingOrders(useCustomerId(), [0, 499])}>
        {({ rows }) =>
          rows.length ? (
            <Report invoices={rows} />
          ) : (
            <Notice icon={IconCircleCheck} color="pandan" title="You have nothing to pay" />
          )
        }
      </Loaded>
    </Page>
  );
}
