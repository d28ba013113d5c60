import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import { linesOf, usePageContent, useShopSettings } from '@/features/settings';
import type { Clauses } from '../forms/agreements';

export function ClauseList({ clauses: { page = '', usual } }: { clauses: Clauses }): ReactNode {
  const company = useShopSettings().data?.company_name ?? 'The wholesaler';
  return (
    <Loaded query={usePageContent(page)}>
      {({ body }) => (
        <List type="ordered" spacing="sm" mb="lg">
          {(body ? linesOf(body) : usual(company)).map((clause, index) => (
            <List.Item key={index}>{clause}</List.Item>
          ))}
        </List>
      )}
    </Loaded>
  );
}
