import { Group, Pagination } from '@mantine/core';
import type { ReactNode } from 'react';
import { PAGE_SIZE } from '@/lib/paging';
import { useUrlFilters } from '@/lib/use-url-filters';

interface Props {
  total: number;
  pageSize?: number;
}

/** Pages through a list by the `page` in the URL. */
export function Pager({ total, pageSize = PAGE_SIZE }: Props): ReactNode {
  const { page, setPage } = useUrlFilters();
  if (total <= pageSize) return null;
  return (
    <Group component="nav" aria-label="Pages" justify="center" mt="xl">
      <Pagination
        total={Math.ceil(total / pageSize)}
        value={page}
        onChange={setPage}
        siblings={0}
        gap={6}
        getItemProps={(number) => ({ 'aria-label': `Page ${number}` })}
        getControlProps={(control) => ({ 'aria-label': `${control} page` })}
      />
    </Group>
  );
}
