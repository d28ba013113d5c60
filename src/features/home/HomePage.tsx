import { Button, Group, Skeleton, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Band } from '@/components/Band';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { PictureTiles, type Tile } from '@/components/PictureTiles';
import { useProfile } from '@/features/auth';
import { HoldNotice } from '@/features/cart';
import { BrandLinks, ProductShelf, useBrands } from '@/features/catalogue';
import { ReorderShortcuts } from '@/features/reorder';
import { useShopSettings, type ShopSettings } from '@/features/settings';
import { paths } from '@/lib/paths';
import { Carousel } from './Carousel';
import classes from './Carousel.module.css';

const tilesOf = (...labels: string[]): Tile[] =>
  labels.map((label) => ({ label, picture: label.toLowerCase(), to: paths.category(label) }));

const ALL_CATEGORIES = { label: 'See all', to: paths.categories };

function Offers({ shop: { promo_text, home_slides } }: { shop: ShopSettings }): ReactElement {
  return (
    <>
      {promo_text && (
        <Group
          justify="space-between"
          wrap="nowrap"
          bg="turmeric.2"
          mih={68}
          px="md"
          py="xs"
          mb="sm"
          bdrs="lg"
        >
          <Text fw={600} lh={1.3}>
            {promo_text}
          </Text>
          <Button component={Link} to={paths.market} flex="none">
            Shop Now
          </Button>
        </Group>
      )}
      {home_slides.length > 0 && <Carousel slides={home_slides} />}
    </>
  );
}

function Brands(): ReactNode {
  const query = useBrands();
  if (query.data?.length === 0) return null;
  return (
    <Band title="Browse by brands" more={{ label: 'All brands', to: paths.brands }}>
      <Loaded query={query} skeleton={<SkeletonRows count={1} height={128} />}>
        {(brands) => <BrandLinks brands={brands.slice(0, 6)} />}
      </Loaded>
    </Band>
  );
}

export default function HomePage(): ReactElement {
  const { first_name, business_name } = useProfile();
  const skeleton = (
    <>
      <Skeleton h={68} radius="lg" mb="sm" />
      <Skeleton radius="lg">
        <div className={classes.slide} />
      </Skeleton>
    </>
  );
  return (
    <Page title={['Welcome', first_name ?? business_name].filter(Boolean).join(', ')}>
      <HoldNotice />
      <ReorderShortcuts />
      <Loaded query={useShopSettings()} skeleton={skeleton}>
        {(shop) => <Offers shop={shop} />}
      </Loaded>
      <Band title="Popular categories">
        <PictureTiles tiles={tilesOf('Soups', 'Desserts', 'Snacks')} />
      </Band>
      <ProductShelf
        title="Trending items"
        search={{ shelf: 'trending', page_size: 5 }}
        more={{ label: 'Whole market', to: paths.market }}
      />
      <Band title="Explore by categories" more={ALL_CATEGORIES}>
        <PictureTiles tiles={tilesOf('Chicken', 'Local', 'Buns')} />
      </Band>
      <Brands />
    </Page>
  );
}
