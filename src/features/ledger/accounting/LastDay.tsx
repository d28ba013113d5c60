import { Button, Group, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { formatDate, formatMonth, parseDate, today } from '@/lib/dates';
import { useUrlFilters } from '@/lib/use-url-filters';

export interface LastDay {
  /** Undefined while what is typed is no date. */
  day?: string;
  text: string;
  type: (text: string) => void;
}

/** The last day to export: today, unless the URL names another. */
export function useLastDay(): LastDay {
  const { params, setFilters } = useUrlFilters();
  const [text, setText] = useState(formatDate(parseDate(params.get('until') ?? '') ?? today()));
  return {
    day: parseDate(text),
    text,
    type(typed) {
      setText(typed);
      setFilters({ until: parseDate(typed) ?? null });
    },
  };
}

interface Props {
  lastDay: LastDay;
  /** Of the oldest entry that waits. */
  firstDay?: string | null;
}

export function LastDayField({ lastDay, firstDay }: Props): ReactElement {
  const [year = 0, month = 0] = firstDay?.split('-').map(Number) ?? [];
  const monthEnd = new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
  const [hasLeft, setHasLeft] = useState(false);
  return (
    <Group align="flex-end" gap="xs">
      <TextInput
        label="Last day"
        inputMode="numeric"
        placeholder="DD/MM/YYYY"
        maxLength={12}
        w="11rem"
        value={lastDay.text}
        error={hasLeft && !lastDay.day}
        onChange={({ currentTarget }) => lastDay.type(currentTarget.value)}
        onBlur={() => setHasLeft(true)}
      />
      {firstDay && lastDay.day && monthEnd < lastDay.day && (
        <Button
          variant="subtle"
          size="md"
          px="xs"
          onClick={() => lastDay.type(formatDate(monthEnd))}
        >
          Only {formatMonth({ year, month })}
        </Button>
      )}
    </Group>
  );
}
