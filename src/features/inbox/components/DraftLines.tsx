import { Table, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Money } from '@/components/Money';
import { formatWeight } from '@/lib/weights';
import { chosenOption, itemOf, type DraftLine } from '../draft';
import type { Quote } from '../queries';

const guessAt = ({ wanted, options: [likeliest] }: DraftLine): string =>
  wanted.problem ?? (likeliest ? `Perhaps ${likeliest.description}` : 'No product matches');

/** The quote is of the sure lines, in their order. */
export function DraftLines({ lines, quote }: { lines: DraftLine[]; quote?: Quote }): ReactElement {
  const sure = lines.filter(itemOf);
  return (
    <Table aria-label="Drafted order" fz="sm" horizontalSpacing={6} verticalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Item</Table.Th>
          <Table.Th ta="right">Quantity</Table.Th>
          <Table.Th ta="right">Amount</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {lines.map((line, index) => {
          const item = itemOf(line);
          const total = quote?.lines[sure.indexOf(line)]?.line_total_sen;
          return (
            <Table.Tr key={index} bg={item ? undefined : 'turmeric.0'}>
              <Table.Td colSpan={item ? 1 : 3} style={{ overflowWrap: 'anywhere' }}>
                <b>{item ? chosenOption(line)?.description : `“${line.text}”`}</b>
                <Text size="xs" c="dimmed">
                  {item ? `“${line.text}”` : `Not clear. ${guessAt(line)}`}
                </Text>
              </Table.Td>
              {item && (
                <>
                  <Table.Td ta="right" style={{ whiteSpace: 'nowrap' }}>
                    {item.grams ? formatWeight(item.grams) : `${item.quantity} ${item.uom}`}
                  </Table.Td>
                  <Table.Td ta="right">{total !== undefined && <Money sen={total} />}</Table.Td>
                </>
              )}
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
