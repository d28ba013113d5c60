import { Alert, List, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Remark } from '../schema/types';

const SHOWN = 50;

interface Props {
  title: string;
  color: 'red' | 'turmeric' | 'gray';
  remarks: Remark[];
  /** When there are more than were fetched. */
  total?: number;
}

/** What there is to say about a file's lines. */
export function RemarkList({ title, color, remarks, total = remarks.length }: Props): ReactNode {
  if (!total) return null;
  const item = ({ line, message }: Remark, index: number): ReactElement => (
    <List.Item key={index} style={{ overflowWrap: 'anywhere' }}>
      <b>Line {line}:</b> {message}
    </List.Item>
  );
  return (
    <Alert color={color} title={title} role={color === 'red' ? 'alert' : 'status'}>
      <List size="sm" listStyleType="none" spacing={4} p={0}>
        {remarks.slice(0, SHOWN).map(item)}
      </List>
      {total > SHOWN && (
        <Text size="sm" mt="xs">
          And {(total - SHOWN).toLocaleString('en')} more.
        </Text>
      )}
    </Alert>
  );
}
