import { Anchor, SimpleGrid, VisuallyHidden } from '@mantine/core';
import { IconCategory } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SkeletonRows } from '@/components/Loaded';
import { NoticePage } from '@/components/Notice';
import { Page } from '@/components/Page';
import { paths } from '@/lib/paths';
import { LetterIndex } from '../components/LetterIndex';
import { useKeywords, useStockedKeywords } from '../indexes';

function KeywordLink({
  keyword,
  isStocked,
}: {
  keyword: string;
  isStocked?: boolean;
}): ReactElement {
  return (
    <Anchor
      component={Link}
      to={paths.category(keyword)}
      underline={isStocked ? 'always' : 'hover'}
      c={isStocked === false ? 'gray.5' : undefined}
      fw={isStocked ? 700 : 400}
      py={4}
    >
      {keyword}
      {isStocked === false && <VisuallyHidden> (nothing at present)</VisuallyHidden>}
    </Anchor>
  );
}

export default function CategoriesPage(): ReactElement {
  const names = useKeywords();
  const { data: stocked } = useStockedKeywords(names ?? []);
  if (names?.length === 0) {
    const link = { to: paths.market, label: 'See the whole market' };
    return (
      <NoticePage icon={IconCategory} title="Categories" text="None are listed." link={link} />
    );
  }
  return (
    <Page
      title="Categories"
      intro="Those in bold have something on your price list today."
      crumbs={[{ label: 'Home', to: paths.home }, { label: 'Categories' }]}
    >
      {!names && <SkeletonRows />}
      <LetterIndex names={names ?? []}>
        {(keywords) => (
          <SimpleGrid cols={{ base: 2, xs: 3, sm: 4, md: 6 }} verticalSpacing={0}>
            {keywords.map((keyword) => (
              <KeywordLink key={keyword} keyword={keyword} isStocked={stocked?.includes(keyword)} />
            ))}
          </SimpleGrid>
        )}
      </LetterIndex>
    </Page>
  );
}
