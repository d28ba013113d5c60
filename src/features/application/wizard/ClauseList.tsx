import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import { useShopSettings } from '@/features/settings';
import type { Clauses } from '../forms/agreements';

export function ClauseList({ clauses }: { clauses: Clauses }): ReactNode {
  return (
    <Loaded query={useShopSettings()}>
      {({ company_name }) => (
        <List type="ordered" spacing="sm" mb="lg">
          {clauses(company_name).map((clause) => (
            <List.Item key={clause}>{clause}</List.Item>
          ))}
        </List>
      )}
    </Loaded>
  );
}
