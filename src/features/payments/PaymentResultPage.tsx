import { Button, Container } from '@mantine/core';
import {
  IconArrowBackUp,
  IconCircleCheck,
  IconClockOff,
  IconCreditCardOff,
  IconHourglassHigh,
  IconReceiptOff,
  IconReceiptRefund,
} from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { NoticePage } from '@/components/Notice';
import { dropDrafts, readDraft } from '@/lib/drafts';
import { formatMoney } from '@/lib/money';
import { refreshEverywhere } from '@/lib/other-tabs';
import { paths } from '@/lib/paths';
import { BOOKS_KEY, CART_KEY } from '@/lib/query-keys';
import { usePaymentResult, type PaymentResult } from './queries';
import { describePaid, describePending, describeReversed, describeWait } from './wording';

const step = (label: string, to: string, variant?: string): ReactElement => (
  <Button component={Link} to={to} size="md" variant={variant}>
    {label}
  </Button>
);

function Paid({ payment }: { payment: PaymentResult }): ReactElement {
  const { cart_id, orders } = payment;
  const client = useQueryClient();
  useEffect(() => {
    // An old receipt must not wipe the answers for the next order.
    if (cart_id && readDraft('checkout paying')?.cartId === cart_id) dropDrafts('checkout');
    void refreshEverywhere(client, CART_KEY, BOOKS_KEY);
  }, [client, cart_id]);

  const look = payment.reversal
    ? { icon: IconReceiptRefund, title: 'Payment reversed', text: describeReversed(payment) }
    : {
        icon: IconCircleCheck,
        color: 'pandan',
        title: 'Payment received',
        text: describePaid(payment),
      };
  return (
    <NoticePage {...look}>
      {orders.length === 1 && orders[0]
        ? step('View order', paths.order(orders[0]))
        : step('View orders', paths.orders)}
    </NoticePage>
  );
}

function Result({ payment }: { payment: PaymentResult }): ReactElement {
  const amount = formatMoney(payment.amount_sen);
  const isCart = payment.type === 'pay-now';
  const retry = step(
    'Try again',
    isCart ? paths.checkout : paths.outstandingOrders(payment.orders),
  );
  const kept = isCart ? 'It made no order.' : 'It paid no invoice.';

  switch (payment.status) {
    case 'paid':
      return <Paid payment={payment} />;
    case 'pending':
      return (
        <NoticePage
          icon={IconHourglassHigh}
          title={payment.waits_until ? 'Waiting for approval at your bank' : 'Payment pending'}
          text={`Your bank has not confirmed the ${amount} yet. ${describeWait(payment)} Please do not pay again. ${describePending(payment)} We keep checking, and will email a receipt.`}
        >
          {step('View orders', paths.orders, 'default')}
        </NoticePage>
      );
    case 'declined':
      return (
        <NoticePage
          icon={IconCreditCardOff}
          color="red"
          title="Payment declined"
          text={`The payment of ${amount} did not go through. ${kept} You can try another card, or online banking.`}
        >
          {retry}
        </NoticePage>
      );
    case 'expired':
      return (
        <NoticePage
          icon={IconClockOff}
          color="red"
          title="Payment not approved in time"
          text={`Your bank did not confirm the ${amount} within seven days, so we have stopped waiting. ${kept} If your bank shows that the money has left, please tell us before you pay again.`}
        >
          {retry}
        </NoticePage>
      );
    case 'cancelled':
      return (
        <NoticePage
          icon={IconArrowBackUp}
          title="Payment cancelled"
          text={`Nothing has been charged. ${kept}`}
        >
          {retry}
        </NoticePage>
      );
    default:
      return (
        <NoticePage
          icon={IconHourglassHigh}
          title="No result yet"
          text={`We have not heard that the ${amount} was paid. If you did pay, this page will say so shortly. If you did not, you can try again.`}
        >
          {retry}
        </NoticePage>
      );
  }
}

export default function PaymentResultPage(): ReactElement {
  return (
    <Container px={0} pt="md">
      <Loaded
        query={usePaymentResult(useParams().paymentId ?? '')}
        errorTitle="Payment summary is currently unavailable."
      >
        {(payment) =>
          payment ? (
            <Result payment={payment} />
          ) : (
            <NoticePage
              icon={IconReceiptOff}
              title="Payment not found"
              text="Your account has no payment with this ID."
            >
              {step('View orders', paths.orders)}
            </NoticePage>
          )
        }
      </Loaded>
    </Container>
  );
}
