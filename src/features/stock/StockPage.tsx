import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { FilterSelect } from '@/components/FilterSelect';
import { Page } from '@/components/Page';
import { SearchBox } from '@/components/SearchBox';
import { SectionNav } from '@/components/SectionNav';
import { useMayOpen } from '@/features/auth';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { ImportStock } from './ImportStock';
import { STOCK_FILTERS } from './queries';
import { StockSheet } from './StockSheet';

const SECTIONS = [
  {
    slug: '',
    label: 'Count',
    intro:
      'Count all that is on the shelf, even if it is ordered. A product is tracked from its first count.',
  },
  { slug: 'in', label: 'Goods in', intro: 'Add what has come in. A minus sign writes goods off.' },
  {
    slug: 'import',
    label: 'From a file',
    intro: 'Load the accounting system’s stock balances, as often as you like.',
  },
];

const SHOW = STOCK_FILTERS.map(({ value, label }) => ({ value, label }));

export default function StockPage(): ReactElement {
  const { section = '' } = useParams();
  const show = useUrlFilters().params.get('show') ?? '';
  const mayOpen = useMayOpen();
  const sections = SECTIONS.filter(({ slug }) => mayOpen(paths.stock(slug)));
  const current = sections.find(({ slug }) => slug === section);
  if (!current) return <Navigate to={paths.stock()} replace />;
  return (
    <Page title="Stock" section={current.label} intro={current.intro}>
      <SectionNav label="Stock" sections={sections} current={section} pathOf={paths.stock} />
      {section === 'import' ? (
        <ImportStock />
      ) : (
        <>
          <Group mb="md" gap="sm">
            <SearchBox label="Search by code, name or brand" placeholder="Code, name or brand" />
            <FilterSelect label="Show" name="show" options={SHOW} value={show} />
          </Group>
          <StockSheet key={section} isCounting={section === ''} />
        </>
      )}
    </Page>
  );
}
