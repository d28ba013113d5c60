import { IconTags } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { paths } from '@/lib/paths';
import { BrandLinks } from '../components/BrandLinks';
import { LetterIndex } from '../components/LetterIndex';
import { useBrands } from '../indexes';

export default function BrandsPage(): ReactElement {
  return (
    <Page title="Brands" crumbs={[{ label: 'Home', to: paths.home }, { label: 'Brands' }]} narrow>
      <Loaded query={useBrands()} skeleton={<SkeletonRows count={2} height={152} />}>
        {(brands) =>
          brands.length ? (
            <LetterIndex names={brands}>{(names) => <BrandLinks brands={names} />}</LetterIndex>
          ) : (
            <Notice icon={IconTags} title="No brands yet" />
          )
        }
      </Loaded>
    </Page>
  );
}
