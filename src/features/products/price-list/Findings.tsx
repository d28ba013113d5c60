import { Accordion, Badge, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable } from '@/components/DataTable';
import { Pager } from '@/components/Pager';
import { FINDING_KINDS, type KindOfFinding } from './finding-kinds';
import type { FindingList, Preview } from './preview';

const PAGE_ROWS = 10;

function FindingTable(props: KindOfFinding & FindingList): ReactElement {
  const { label, explanation, columns, rows, total } = props;
  const [page, setPage] = useState(1);
  return (
    <>
      <Text size="sm" c="dimmed" mb="xs">
        {explanation}{' '}
        {total > rows.length &&
          `The first ${rows.length} of ${total.toLocaleString('en')} are listed.`}
      </Text>
      <DataTable
        label={label}
        columns={columns}
        rows={rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS)}
        rowKey={({ code, uom, price_tag }) => [code, uom, price_tag].join('\n')}
      />
      <Pager
        label={`Pages of ${label}`}
        total={rows.length}
        pageSize={PAGE_ROWS}
        value={page}
        onChange={setPage}
        mt="md"
      />
    </>
  );
}

/** A list for each kind of finding. Those that may be mistakes start open, or else the first. */
export function Findings({ preview }: { preview: Preview }): ReactElement {
  const lists = FINDING_KINDS.flatMap((kind) => {
    const list = preview[kind.kind];
    return list ? [{ ...kind, ...list }] : [];
  });
  const open = lists.filter(
    ({ kind, isFlagged }, index) => isFlagged || (index === 0 && !kind.startsWith('missing')),
  );
  return (
    <Accordion
      multiple
      order={3}
      defaultValue={open.map(({ kind }) => kind)}
      styles={{ control: { paddingInline: 0 }, content: { paddingInline: 0 } }}
    >
      {lists.map((list) => (
        <Accordion.Item key={list.kind} value={list.kind}>
          <Accordion.Control>
            {list.label}{' '}
            <Badge component="span" ml={6} color={list.isFlagged ? 'turmeric' : 'gray'}>
              {list.total.toLocaleString('en')}
            </Badge>
          </Accordion.Control>
          <Accordion.Panel>
            <FindingTable {...list} />
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
