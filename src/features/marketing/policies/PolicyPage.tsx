import { Anchor, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { useShopSettings, type ShopSettings } from '@/features/settings';
import { paths } from '@/lib/paths';

interface Props {
  title: string;
  summary: string;
  /** Paragraphs by heading, written from the shop's settings so that they never disagree. */
  sections: (shop: ShopSettings) => Record<string, string[]>;
}

export function PolicyPage({ title, summary, sections }: Props): ReactElement {
  return (
    <Page title={title} intro={summary} description={summary} narrow>
      <Loaded query={useShopSettings()} skeleton={<SkeletonRows count={1} height={720} />}>
        {(shop) => (
          <Panel>
            <Stack gap="lg">
              {Object.entries(sections(shop)).map(([heading, paragraphs]) => (
                <section key={heading}>
                  <Title order={2} size="h3">
                    {heading}
                  </Title>
                  {paragraphs.map((paragraph) => (
                    <Text key={paragraph} mt="xs">
                      {paragraph}
                    </Text>
                  ))}
                </section>
              ))}
              <Text>
                Questions?{' '}
                <Anchor component={Link} to={paths.contact}>
                  Contact {shop.company_name}
                </Anchor>
              </Text>
            </Stack>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
