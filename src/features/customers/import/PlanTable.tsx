import { Button, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';

const SHOWN_AT_FIRST = 15;

interface Props<Row> {
  title: string;
  /** After the customer's code and name. */
  columns: Column<Row>[];
  rows: Row[];
}

export function PlanTable<Row extends { code: string; business_name: string }>(
  props: Props<Row>,
): ReactNode {
  const { title, columns, rows } = props;
  const [isWhole, setIsWhole] = useState(rows.length <= SHOWN_AT_FIRST);
  if (!rows.length) return null;
  return (
    <div>
      <Title order={3} size="h4" mb="xs">
        {title}
      </Title>
      <DataTable
        label={title}
        columns={[
          { heading: 'Code', cell: (row) => row.code },
          { heading: 'Customer', kind: 'title', cell: (row) => row.business_name },
          ...columns,
        ]}
        rows={isWhole ? rows : rows.slice(0, SHOWN_AT_FIRST)}
        rowKey={(row) => row.code}
      />
      {!isWhole && (
        <Button variant="subtle" mt="xs" onClick={() => setIsWhole(true)}>
          Show all {rows.length.toLocaleString('en')}
        </Button>
      )}
    </div>
  );
}
