import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Market } from '../components/Market';

export default function BrandPage(): ReactElement {
  const { brand = '' } = useParams();
  return (
    <Market
      key={brand}
      title={brand}
      crumbs={[{ label: 'Brands', to: paths.brands }]}
      within={{ brand }}
    />
  );
}
