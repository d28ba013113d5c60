import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { Page } from '@/components/Page';
import { SectionNav } from '@/components/SectionNav';
import { useMayOpen } from '@/features/auth';
import { paths } from '@/lib/paths';
import { BulkChange } from './components/BulkChange';
import { Groups } from './components/Groups';
import { PastChanges } from './components/PastChanges';
import { SpecialPrices } from './components/SpecialPrices';
import { ImportSpecialPrices } from './import/ImportSpecialPrices';

const SECTIONS = [
  { slug: '', label: 'Special prices', content: <SpecialPrices /> },
  { slug: 'import', label: 'From a file', content: <ImportSpecialPrices /> },
  {
    slug: 'changes',
    label: 'Raise or lower',
    content: (
      <Stack>
        <BulkChange />
        <PastChanges />
      </Stack>
    ),
  },
  { slug: 'groups', label: 'Groups', content: <Groups /> },
];

export default function PricesPage(): ReactElement {
  const { section = '' } = useParams();
  const mayOpen = useMayOpen();
  const sections = SECTIONS.filter(({ slug }) => mayOpen(paths.prices(slug)));
  const current = sections.find(({ slug }) => slug === section);
  if (!current) return <Navigate to={paths.prices()} replace />;
  return (
    <Page
      title="Prices"
      section={current.label}
      crumbs={[{ label: 'Manage Products', to: paths.manageProducts }, { label: 'Prices' }]}
    >
      <SectionNav label="Prices" sections={sections} current={section} pathOf={paths.prices} />
      {current.content}
    </Page>
  );
}
