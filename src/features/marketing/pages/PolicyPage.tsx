import { Anchor, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useMatches } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import { linesOf, useShopSettings } from '@/features/settings';
import { paths } from '@/lib/paths';
import { WrittenPage } from '../WrittenPage';

export interface Policy {
  slug: string;
  title: string;
}

/** A line that starts with # is a heading. There is no other markup. */
function lineOf(line: string, index: number): ReactElement {
  return line.startsWith('#') ? (
    <Title key={index} order={2} size="h3" mt={index && 'lg'}>
      {line.replace(/^#+/, '')}
    </Title>
  ) : (
    <Text key={index} mt="xs">
      {line}
    </Text>
  );
}

export default function PolicyPage(): ReactElement {
  const policy = useMatches().at(-1)?.handle as Policy;
  const company = useShopSettings().data?.company_name;
  return (
    <WrittenPage {...policy} narrow>
      {({ body }) => (
        <Panel>
          {linesOf(body).map(lineOf)}
          <Text mt="lg">
            Questions?{' '}
            <Anchor component={Link} to={paths.contact}>
              Contact {company}
            </Anchor>
          </Text>
        </Panel>
      )}
    </WrittenPage>
  );
}
