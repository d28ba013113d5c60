import { Button, Group, Text, Title } from '@mantine/core';
import {
  IconClipboardCheck,
  IconPackage,
  IconReceipt,
  IconShoppingCart,
  IconSnowflake,
  IconWashHand,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Band } from '@/components/Band';
import { Deferred } from '@/components/Deferred';
import { Page } from '@/components/Page';
import { PictureTiles } from '@/components/PictureTiles';
import { paths } from '@/lib/paths';
import { CallToAction } from '../CallToAction';
import { FOODS } from '../foods';
import { Points, type Point } from '../Points';
import { Split } from '../Split';

const HOW_IT_WORKS: Point[] = [
  {
    icon: IconClipboardCheck,
    title: 'Apply once',
    text: 'Tell us about your business. We set your prices and, if you qualify, your credit terms.',
  },
  {
    icon: IconShoppingCart,
    title: 'Order at any hour',
    text: 'From the kitchen or the sofa. You see the total and the delivery day before you confirm.',
  },
  {
    icon: IconReceipt,
    title: 'Keep the books straight',
    text: 'Every invoice and monthly statement is there to print, and to pay by card or online banking.',
  },
];

const HYGIENE: Point[] = [
  {
    icon: IconSnowflake,
    title: 'Kept frozen',
    text: 'Our food is stored at -18°C, and should go straight into your freezer when it arrives.',
  },
  {
    icon: IconWashHand,
    title: 'Handled cleanly',
    text: 'Orders are picked as whole packs and cartons, so nobody touches the food between packing and your kitchen.',
  },
  {
    icon: IconPackage,
    title: 'Sealed and checked',
    text: 'Every order comes with an itemised invoice, so you can check each pack against it at the door.',
  },
];

export default function LandingPage(): ReactElement {
  return (
    <Page title="Frozen food, wholesale" withoutHeading>
      <Split picture="/images/hero.avif" alt="A table of karipap, satay, dim sum and kuih">
        <Text c="turmeric.3" fw={600} mb="sm">
          For hotels, restaurants, cafes and shops
        </Text>
        <Title>Malaysian favourites, ready when your kitchen is</Title>
        <Text size="lg" mt="md">
          Frozen karipap, roti, satay and kuih at trade prices. Order in a minute, and pay by card
          or on credit.
        </Text>
        <Group mt="xl" gap="sm">
          <Button component={Link} to={paths.signup} size="md" color="turmeric.4" c="black">
            Sign up
          </Button>
          <Button component={Link} to={paths.contact} size="md" variant="outline" color="white">
            Contact sales
          </Button>
        </Group>
      </Split>
      <Deferred>
        <Band title="From our freezer" more={{ label: 'See the catalogue', to: paths.catalogue }}>
          <PictureTiles
            tiles={FOODS.slice(0, 3).map(({ name, picture }) => ({
              label: name,
              picture,
              to: paths.catalogue,
            }))}
          />
        </Band>
        <Band title="How it works">
          <Points points={HOW_IT_WORKS} />
        </Band>
        <Band title="Hygiene and safety">
          <Points points={HYGIENE} />
        </Band>
        <CallToAction />
      </Deferred>
    </Page>
  );
}
