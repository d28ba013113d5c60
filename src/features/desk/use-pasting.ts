import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { matchLines, type PreviewLine, type WantedLine } from '@/features/reorder';
import { newRow, withMore, type Row } from './draft';
import type { Editor } from './use-drafts';

export function addPasted({ change }: Editor, lines: WantedLine[]): void {
  const more = lines.map((line) =>
    newRow({ item: { text: line.query || line.text }, pasted: { line, match: 'awaited' } }),
  );
  change(({ rows }) => ({ rows: withMore(rows, more) }));
}

/** Matches pasted lines once the customer is known. What the clerk has touched meanwhile is left alone. */
export function useMatching({ draft, change }: Editor): Error | null {
  const customerId = draft.customer.chosen?.id;
  const awaited = draft.rows.flatMap(({ id, pasted }) =>
    pasted?.match === 'awaited' ? { id, line: pasted.line } : [],
  );
  const { data, error } = useQuery({
    queryKey: ['desk matches', customerId, awaited],
    enabled: customerId !== undefined && awaited.length > 0,
    gcTime: 0,
    async queryFn() {
      const matched = await matchLines(
        awaited.map(({ line }) => line),
        customerId,
      );
      return new Map(awaited.map(({ id }, index) => [id, matched[index]]));
    },
  });

  const apply = useEffectEvent((matches: Map<string, PreviewLine | undefined>) => {
    function filled(row: Row): Row {
      if (row.pasted?.match !== 'awaited' || !matches.has(row.id)) return row;
      const { line } = row.pasted;
      const isAsPasted = !row.item.chosen && row.item.text === (line.query || line.text);
      const chosen = isAsPasted ? matches.get(row.id)?.matched : undefined;
      return chosen
        ? { ...row, item: { text: row.item.text, chosen }, pasted: { line, match: 'found' } }
        : { ...row, pasted: { line, match: 'none' } };
    }
    change(({ rows }) => ({ rows: rows.map(filled) }));
  });
  useEffect(() => data && apply(data), [data]);
  return error;
}
