import { Alert, Button, Loader, Stack } from '@mantine/core';
import { IconBasket } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Figures } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { useProfile } from '@/features/auth';
import { PendingPayments } from '@/features/payments';
import { lastMarketPath } from '@/lib/last-market';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { CartLines } from '../components/CartLines';
import { CreditRefusal } from '../components/CreditRefusal';
import { HoldNotice } from '../components/HoldNotice';
import { RefillNotice } from '../components/RefillNotice';
import { WeighedNote } from '../components/WeighedNote';
import { useCart, useIsCartSaving, type CartItem } from '../queries';
import { useQuote } from '../quote';

function Summary({ items }: { items: CartItem[] }): ReactElement {
  const isSaving = useIsCartSaving();
  // An account with no limit always pays by card, and needs no warning.
  const quote = useQuote(false, Boolean(useProfile().approved_credit_overdue_limit_sen)).data;
  const unavailable = items.filter((item) => !item.is_available).length;
  return (
    <Panel
      title="Summary"
      action={isSaving && <Loader size="xs" aria-label="Updating the total" />}
    >
      <Stack>
        <div aria-live="polite">
          <Figures facts={[['Estimated total', <Money sen={items[0]?.cart_total_sen} />]]} />
        </div>
        {items.some((item) => item.is_available && item.grams) && <WeighedNote />}
        {unavailable > 0 && (
          <Alert color="turmeric">
            The total leaves out {countOf(unavailable, 'unavailable item')}, which will stay in your
            cart.
          </Alert>
        )}
        {quote && <CreditRefusal quote={quote} />}
        <Button component={Link} to={paths.checkout} size="md">
          Go to Checkout
        </Button>
        <Button component={Link} to={lastMarketPath()} variant="subtle">
          Continue Shopping
        </Button>
      </Stack>
    </Panel>
  );
}

const EMPTY = (
  <Notice icon={IconBasket} title="Empty cart? Let's fill it up!">
    <Button component={Link} to={paths.market} size="md">
      Start adding favorites now
    </Button>
  </Notice>
);

export default function CartPage(): ReactElement {
  return (
    <Page title="Review your items">
      <HoldNotice />
      <RefillNotice />
      <PendingPayments />
      <Loaded query={useCart()}>
        {(items) => (
          <CartLines
            items={items}
            empty={EMPTY}
            frame={(list) => <WithSidebar sidebar={<Summary items={items} />}>{list}</WithSidebar>}
          />
        )}
      </Loaded>
    </Page>
  );
}
