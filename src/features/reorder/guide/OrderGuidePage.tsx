import { Button, Radio, Stack } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Choice } from '@/components/Choice';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { useAddresses, type Address } from '@/features/addresses';
import { useCustomerId, useProfile } from '@/features/auth';
import { presetCheckout } from '@/lib/checkout-answers';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { Guide } from './Guide';
import { useOrderGuide } from './queries';

const PICK_UP = 'pick-up';

/** `outlet` is an address's id, or pick-up, or missing for a customer with nothing to choose between. */
function GuideFor({ outlet }: { outlet?: string }): ReactElement {
  const userId = useProfile().id;
  const addressId = outlet === PICK_UP ? undefined : outlet;
  const own = useOrderGuide(addressId);
  // A new outlet starts from what the others buy.
  const hasHistory = own.data?.some((item) => item.times_ordered > 0) ?? true;
  const guide = useOrderGuide(hasHistory ? addressId : undefined);
  return (
    <div>
      <Loaded query={guide}>
        {(items) =>
          items.length ? (
            <Guide
              key={outlet}
              items={items}
              draftKey={`order guide ${userId} ${outlet}`}
              onAdded={() => outlet && presetCheckout(userId, addressId ?? null)}
            />
          ) : (
            <Notice
              icon={IconListCheck}
              title="Your guide is still empty"
              text="What you order, and what you save with the heart, turns up here."
            >
              <Button component={Link} to={paths.market}>
                Go to the market
              </Button>
            </Notice>
          )
        }
      </Loaded>
    </div>
  );
}

function ByOutlet({ outlets }: { outlets: Address[] }): ReactElement {
  const { params, setFilters } = useUrlFilters();
  if (outlets.length < 2) return <GuideFor />;
  const chosen = [PICK_UP, ...outlets.map(({ address_id }) => address_id)].find(
    (value) => value === params.get('outlet'),
  );
  return (
    <Stack>
      <Radio.Group
        label="Which outlet is this order for?"
        value={chosen ?? null}
        onChange={(outlet) => setFilters({ outlet })}
      >
        <Stack gap="xs" mt={6}>
          {outlets.map(({ address_id, outlet_name }) => (
            <Choice key={address_id} value={address_id} label={outlet_name} />
          ))}
          <Choice value={PICK_UP} label="I will pick it up" />
        </Stack>
      </Radio.Group>
      {chosen && <GuideFor outlet={chosen} />}
    </Stack>
  );
}

export default function OrderGuidePage(): ReactElement {
  const canHaveDelivery = useProfile().category === 'horeca';
  const paste = (
    <Button component={Link} to={paths.quickOrder} variant="default">
      Paste a list instead
    </Button>
  );
  return (
    <Page title="Order guide" actions={paste} narrow>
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
