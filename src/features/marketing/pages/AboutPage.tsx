import { Text, Title } from '@mantine/core';
import { IconBuildingStore, IconChefHat, IconTruckDelivery } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Band } from '@/components/Band';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { useShopSettings, type ShopSettings } from '@/features/settings';
import { formatTimeOfDay } from '@/lib/dates';
import { CallToAction } from '../CallToAction';
import { Points, type Point } from '../Points';
import { Split } from '../Split';

const services = ({ delivery_area, cut_off_time }: ShopSettings): Point[] => [
  {
    icon: IconChefHat,
    title: 'Kitchens',
    text: 'Hotels, restaurants, cafes, caterers and bakeries get their own price list, delivery to each approved outlet, and credit of 7, 14 or 30 days if approved.',
  },
  {
    icon: IconBuildingStore,
    title: 'Shops',
    text: 'Mini markets, online sellers and resellers order online and collect from our office, with one short form to open an account.',
  },
  {
    icon: IconTruckDelivery,
    title: 'Six days a week',
    text: `Order before ${formatTimeOfDay(cut_off_time)}, Monday to Saturday, and we process it that day. We deliver in ${delivery_area} within two working days.`,
  },
];

export default function AboutPage(): ReactElement {
  const settings = useShopSettings();
  return (
    <Page
      title="About us"
      description="A Malaysian frozen-food wholesaler for hotels, restaurants, cafes, caterers and retailers."
      withoutHeading
    >
      <Split picture="/images/foods/local.webp" alt="A plate of Malaysian food">
        <Title>About us</Title>
        <Text size="lg" mt="md">
          Bekal is Malay for provisions: what you pack so that you are ready for the day.
        </Text>
        <Text mt="md">
          We supply frozen Malaysian snacks, breads, dishes and desserts to the people who serve
          them. The slow work of folding, crimping and simmering is already done, so a small team
          can put out the same good plate at seven in the morning and at ten at night.
        </Text>
      </Split>
      <Band title="Who we serve, and when">
        <Loaded query={settings}>{(shop) => <Points points={services(shop)} />}</Loaded>
      </Band>
      <CallToAction />
    </Page>
  );
}
