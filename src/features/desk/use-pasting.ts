import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import {
  matchLines,
  readMessage,
  type Checked,
  type PreviewLine,
  type WantedLine,
} from '@/features/reorder';
import { formatDay } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { newRow, picked, withMore, type DeskDraft, type Row } from './draft';
import type { Editor } from './use-drafts';

/** What a pasted line's item box starts with. */
export const wordsOf = ({ query, text }: WantedLine): string => query || text;

/** A name or a code is pasted as text. Several lines, many words or an amount make a message. */
export const isMessage = (text: string): boolean =>
  text.length > 200 ||
  /\n|(^|[\sx×*])[1-9.]\d*(?![\d"-])|\d ?(ctn|pkt|kg)|[\d一二两三四五六七八九十半][箱包盒盘桶瓶只个公]|\bse(kilo|kotak|karton|dozen)|(\S+ +){3}\S/i.test(
    text.trim(),
  );

/** For the rows of a file. */
export function addPasted({ change }: Editor, lines: WantedLine[]): void {
  const more = lines.map((line) =>
    newRow({ item: { text: wordsOf(line) }, pasted: { line, match: 'awaited' } }),
  );
  change(({ rows }) => ({ rows: withMore(rows, more) }));
}

/** It waits in one row, since reading it needs the customer. */
export function addMessage({ change }: Editor, text: string): void {
  const line = { text, query: text.trim().replace(/\s+/g, ' ').slice(0, 200) };
  const row = newRow({
    item: { text: line.query },
    pasted: { line, match: 'awaited', isMessage: true },
  });
  change(({ rows }) => ({ rows: withMore(rows, [row]) }));
}

function filled({
  wanted: line,
  matched: chosen,
  options,
}: PreviewLine): Pick<Row, 'item' | 'pasted'> {
  const item = { text: wordsOf(line), chosen };
  return { item, pasted: chosen ? { line, match: 'found' } : { line, match: 'none', options } };
}

/** What the clerk has touched meanwhile is left alone. */
function withAnswers(draft: DeskDraft, answers: Map<string, Checked>): Partial<DeskDraft> {
  let { day, poReference } = draft;
  const rows = draft.rows.flatMap((row): Row[] => {
    const answer = answers.get(row.id);
    if (row.pasted?.match !== 'awaited' || !answer) return [row];
    const { line, isMessage } = row.pasted;
    const isAsPasted = !row.item.chosen && row.item.text === wordsOf(line);
    if (!isMessage)
      return [
        {
          ...row,
          ...(isAsPasted ? filled(answer.lines[0]!) : { pasted: { line, match: 'none' } }),
        },
      ];

    const { delivery_date: id, po_reference } = answer;
    if (id && !day.chosen?.id && !day.text) day = picked({ id, name: formatDay(id) });
    poReference ||= po_reference ?? '';
    const read = answer.lines.map((one) => newRow(filled(one)));
    return isAsPasted ? read : [{ ...row, pasted: undefined }, ...read];
  });
  return { rows, day, poReference };
}

/** Reads what was pasted once the customer is known. */
export function useMatching({ draft, change }: Editor): Error | null {
  const customerId = draft.customer.chosen?.id;
  const awaited = draft.rows.flatMap(({ id, pasted }) =>
    pasted?.match === 'awaited' ? { id, ...pasted } : [],
  );
  const { data, error } = useQuery({
    queryKey: ['desk matches', customerId, awaited],
    enabled: customerId !== undefined && awaited.length > 0,
    gcTime: 0,
    async queryFn() {
      const ofFiles = awaited.filter(({ isMessage }) => !isMessage);
      const matched = await matchLines(
        ofFiles.map(({ line }) => line),
        customerId,
      );
      const answers = new Map<string, Checked>(
        ofFiles.map(({ id }, at) => [id, { lines: matched.slice(at, at + 1) }]),
      );
      for (const { id, line, isMessage } of awaited)
        if (isMessage) answers.set(id, await readMessage(line.text, customerId));
      return answers;
    },
  });

  const apply = useEffectEvent((answers: Map<string, Checked>) => {
    if ([...answers.values()].some(({ lines }) => lines.length === 0))
      toast.warning('That message names no goods.');
    change((current) => withAnswers(current, answers));
  });
  useEffect(() => data && apply(data), [data]);
  return error;
}
