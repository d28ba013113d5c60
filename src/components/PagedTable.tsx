import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Paged } from '@/lib/paging';
import { DataTable } from './DataTable';
import { Loaded } from './Loaded';
import { Pager } from './Pager';
import { Panel } from './Panel';

interface Props<Row> extends Omit<ComponentProps<typeof DataTable<Row>>, 'rows'> {
  query: UseQueryResult<Paged<Row>>;
  /** Shown when there are no rows. */
  children: ReactNode;
}

export function PagedTable<Row>({ query, children, ...table }: Props<Row>): ReactElement {
  return (
    <Loaded query={query}>
      {({ rows, total }) =>
        rows.length ? (
          <Panel>
            <DataTable {...table} rows={rows} />
            <Pager total={total} />
          </Panel>
        ) : (
          children
        )
      }
    </Loaded>
  );
}
