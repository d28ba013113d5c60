import { Button, Group, Stack, Text } from '@mantine/core';
import { IconChevronRight, IconListCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { useAddresses, type Address } from '@/features/addresses';
import { useCustomerId, useProfile } from '@/features/auth';
import { PriceListButton } from '@/features/price-list';
import { presetCheckout } from '@/lib/checkout-answers';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { OutletGuide } from './OutletGuide';

const PICK_UP = 'pick-up';

/** `outlet` is an address's id, or pick-up, or missing for a customer with nothing to choose between. */
function GuideFor({ outlet }: { outlet?: string }): ReactElement {
  const navigate = useNavigate();
  const userId = useProfile().id;
  const addressId = outlet === PICK_UP ? undefined : outlet;
  return (
    <OutletGuide
      addressId={addressId}
      empty={
        <Notice
          icon={IconListCheck}
          title="Your guide is still empty"
          text="What you order, and what you save with the heart, turns up here."
          link={{ to: paths.market, label: 'Go to the market' }}
        />
      }
      onAdded={() => {
        if (outlet) presetCheckout(userId, addressId ?? null);
        void navigate(paths.cart);
      }}
    />
  );
}

function ByOutlet({ outlets }: { outlets: Address[] }): ReactElement {
  const { params, setFilters } = useUrlFilters();
  if (outlets.length < 2) return <GuideFor />;
  const chosen = [PICK_UP, ...outlets.map(({ address_id }) => address_id)].find(
    (value) => value === params.get('outlet'),
  );
  if (chosen) {
    const name = outlets.find(({ address_id }) => address_id === chosen)?.outlet_name ?? 'Pick up';
    return (
      <Stack gap="xs">
        <Group justify="space-between" wrap="nowrap">
          <Text fw={600} truncate>
            {name}
          </Text>
          <Button variant="subtle" flex="none" onClick={() => setFilters({ outlet: null })}>
            Change outlet
          </Button>
        </Group>
        <GuideFor outlet={chosen} />
      </Stack>
    );
  }
  return (
    <Stack role="group" aria-labelledby="which-outlet" gap="xs">
      <Text id="which-outlet" fw={600}>
        Which outlet is this order for?
      </Text>
      {[...outlets, { address_id: PICK_UP, outlet_name: 'I will pick it up' }].map(
        ({ address_id, outlet_name }) => (
          <Button
            key={address_id}
            variant="default"
            size="lg"
            justify="space-between"
            rightSection={<IconChevronRight size={18} />}
            onClick={() => setFilters({ outlet: address_id })}
          >
            {outlet_name}
          </Button>
        ),
      )}
    </Stack>
  );
}

export default function OrderGuidePage(): ReactElement {
  const canHaveDelivery = useProfile().category === 'horeca';
  const actions = (
    <>
      <PriceListButton />
      <Button component={Link} to={paths.quickOrder} variant="default">
        Paste a list instead
      </Button>
    </>
  );
  return (
    <Page title="Order guide" actions={actions} narrow>
      <Loaded query={useAddresses(useCustomerId())}>
        {(addresses) => (
          <ByOutlet
            outlets={addresses.filter((address) => canHaveDelivery && address.is_deliverable)}
          />
        )}
      </Loaded>
    </Page>
  );
}
