import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Market } from '../components/Market';
import { useKeywords } from '../indexes';

export default function CategoryPage(): ReactNode {
  const { category = '' } = useParams();
  const keywords = useKeywords();
  if (!keywords) return null;
  const keyword =
    keywords.find((known) => paths.category(known) === paths.category(category)) ?? category;
  return (
    <Market
      key={keyword}
      title={keyword}
      crumbs={[{ label: 'Categories', to: paths.categories }]}
      within={{ keyword }}
    />
  );
}
