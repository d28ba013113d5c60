import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Page } from '@/components/Page';
import { paths } from '@/lib/paths';
import { ProductShelf } from '../components/ProductShelf';

const note = (text: string): ReactElement => <Text c="dimmed">{text}</Text>;

export default function DiscoverPage(): ReactElement {
  return (
    <Page
      title="Discover"
      intro="Something new for the menu."
      crumbs={[{ label: 'Home', to: paths.home }, { label: 'Discover' }]}
    >
      <ProductShelf
        title="New arrivals"
        search={{ shelf: 'new' }}
        more={{ label: 'Whole market', to: paths.market }}
        empty={note('Nothing is on your price list yet.')}
      />
      <ProductShelf
        title="Your favourites"
        search={{ only_favourites: true }}
        more={{ label: 'All favourites', to: paths.favourites }}
        empty={note('Press the heart on a product to keep it here.')}
      />
      <ProductShelf
        title="Best sellers you have not tried"
        search={{ shelf: 'untried' }}
        empty={note('Nothing to suggest just now.')}
      />
    </Page>
  );
}
