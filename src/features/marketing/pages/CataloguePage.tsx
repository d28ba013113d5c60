import { Card, SimpleGrid, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Page } from '@/components/Page';
import { CallToAction } from '../CallToAction';
import { FOODS } from '../foods';

export default function CataloguePage(): ReactElement {
  return (
    <Page
      title="Catalogue"
      intro="A taste of what we carry. Account holders see the whole range, with sizes and prices."
      description="Frozen spring rolls, karipap, samosas, banana fritters, murtabak and roti boom, by the pack or carton."
    >
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="lg">
        {FOODS.map(({ name, picture, text }) => (
          <Card key={name} withBorder radius="lg" padding="lg">
            <Card.Section>
              <img
                src={`/images/foods/${picture}.webp`}
                alt=""
                style={{ display: 'block', width: '100%', aspectRatio: 1.25, objectFit: 'cover' }}
              />
            </Card.Section>
            <Title order={2} mt="md">
              {name}
            </Title>
            <Text c="dimmed" mt={6}>
              {text}
            </Text>
          </Card>
        ))}
      </SimpleGrid>
      <CallToAction />
    </Page>
  );
}
