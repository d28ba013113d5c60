import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Market } from '../components/Market';
import { FOOD_KEYWORDS } from '../keywords';

export default function CategoryPage(): ReactElement {
  const { category = '' } = useParams();
  const keyword =
    FOOD_KEYWORDS.find((known) => paths.category(known) === paths.category(category)) ?? category;
  return (
    <Market
      key={keyword}
      title={keyword}
      crumbs={[{ label: 'Categories', to: paths.categories }]}
      within={{ keyword }}
    />
  );
}
