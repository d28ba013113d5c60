import { Anchor, SimpleGrid, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '@/components/Page';
import { paths } from '@/lib/paths';
import { LetterIndex } from '../components/LetterIndex';
import { useStockedKeywords } from '../indexes';
import { FOOD_KEYWORDS } from '../keywords';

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
  const { data: stocked } = useStockedKeywords(FOOD_KEYWORDS);
  return (
    <Page
      title="Categories"
      intro="Those in bold have something on your price list today."
      crumbs={[{ label: 'Home', to: paths.home }, { label: 'Categories' }]}
    >
      <LetterIndex names={FOOD_KEYWORDS}>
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
