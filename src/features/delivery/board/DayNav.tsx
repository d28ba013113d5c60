import { ActionIcon, Button, Group, NativeSelect } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { formatDay, today } from '@/lib/dates';
import { useUrlFilters } from '@/lib/use-url-filters';

const DAY_MS = 86_400_000;
const [DAYS_BACK, DAYS_LISTED] = [14, 46];

const daysAfter = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export function DayNav({ day }: { day: string }): ReactElement {
  const { setFilters } = useUrlFilters();
  const near = Array.from({ length: DAYS_LISTED }, (_, index) => daysAfter(day, index - DAYS_BACK));
  const step = (count: number, label: string, icon: ReactElement): ReactElement => (
    <ActionIcon
      variant="default"
      size="input-md"
      aria-label={label}
      onClick={() => setFilters({ day: daysAfter(day, count) })}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <Group gap={6} mb="md">
      {step(-1, 'The day before', <IconChevronLeft size={18} />)}
      <NativeSelect
        aria-label="Day"
        size="md"
        data={near.map((value) => ({ value, label: formatDay(value) }))}
        value={day}
        onChange={({ currentTarget }) => setFilters({ day: currentTarget.value })}
      />
      {step(1, 'The day after', <IconChevronRight size={18} />)}
      {day !== today() && (
        <Button variant="subtle" onClick={() => setFilters({ day: null })}>
          Today
        </Button>
      )}
    </Group>
  );
}
