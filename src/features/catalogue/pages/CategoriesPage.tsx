import { Anchor, SimpleGrid, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded, SkeletonRows } from '@/components/Loaded';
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
  isStocked: boolean;
}): ReactElement {
  return (
    <Anchor
      component={Link}
      to={paths.category(keyword)}
      underline={isStocked ? 'always' : 'hover'}
      c={isStocked ? undefined : 'gray.5'}
      fw={isStocked ? 700 : 400}
      py={4}
    >
      {keyword}
      {!isStocked && <VisuallyHidden> (nothing at present)</VisuallyHidden>}
    </Anchor>
  );
}

export default function CategoriesPage(): ReactElement {
  return (
    <Page
      title="Categories"
      intro="Those in bold have something on your price list today."
      crumbs={[{ label: 'Home', to: paths.home }, { label: 'Categories' }]}
    >
      <Loaded
        query={useStockedKeywords(FOOD_KEYWORDS)}
        skeleton={<SkeletonRows count={6} height={110} />}
      >
        {(stocked) => (
          <LetterIndex names={FOOD_KEYWORDS}>
            {(keywords) => (
              <SimpleGrid cols={{ base: 2, xs: 3, sm: 4, md: 6 }} verticalSpacing={0}>
                {keywords.map((keyword) => (
                  <KeywordLink
                    key={keyword}
                    keyword={keyword}
                    isStocked={stocked.includes(keyword)}
                  />
                ))}
              </SimpleGrid>
            )}
          </LetterIndex>
        )}
      </Loaded>
    </Page>
  );
}
