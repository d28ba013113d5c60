import { Button, Group, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Band } from '@/components/Band';
import { Deferred } from '@/components/Deferred';
import { SkeletonRows } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { PictureTiles } from '@/components/PictureTiles';
import { itemsOf, usePageContent } from '@/features/settings';
import { paths } from '@/lib/paths';
import { useStorefront } from '@/lib/storefront';
import { CallToAction } from '../CallToAction';
import { Points } from '../Points';
import { Split } from '../Split';

function CatalogueBand({ title = 'From our catalogue' }: { title?: string }): ReactNode {
  const { data, isPending } = usePageContent('catalogue');
  const tiles = itemsOf(data ?? {}, 'item')
    .slice(0, 3)
    .map((item) => ({ ...item, to: paths.catalogue }));
  return (
    <Band title={title} more={{ label: 'See the catalogue', to: paths.catalogue }}>
      {isPending ? <SkeletonRows count={1} height={320} /> : <PictureTiles tiles={tiles} />}
    </Band>
  );
}

export default function LandingPage(): ReactElement {
  const { name, tagline, pages, landing: page } = useStorefront();
  const [label, to] = pages.includes('contact')
    ? ['Contact sales', paths.contact]
    : ['Log in', paths.login];
  return (
    <Page title={page.tab_title ?? 'Trade ordering'} description={page.description} withoutHeading>
      <Split page={page}>
        {page.overline && (
          <Text c="turmeric.3" fw={600} mb="sm">
            {page.overline}
          </Text>
        )}
        <Title>{page.title ?? (name || 'Trade ordering')}</Title>
        <Text size="lg" mt="md">
          {page.text ?? tagline}
        </Text>
        <Group mt="xl" gap="sm">
          <Button component={Link} to={paths.signup} size="md" color="turmeric.4" c="black">
            Sign up
          </Button>
          <Button component={Link} to={to} size="md" variant="outline" color="white">
            {label}
          </Button>
        </Group>
      </Split>
      <Deferred>
        {pages.includes('catalogue') && <CatalogueBand title={page.catalogue_heading} />}
        <Points page={page} band="band1" />
        <Points page={page} band="band2" />
        <CallToAction />
      </Deferred>
    </Page>
  );
}
