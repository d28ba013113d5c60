import { TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { formatDate, parseDate, today } from '@/lib/dates';
import { useDay } from '@/lib/use-day';
import { useUrlFilters } from '@/lib/use-url-filters';

function problemWith(text: string): string | undefined {
  const day = parseDate(text);
  if (!day) return 'Please enter day/month/year, such as 31/01/2027.';
  if (day > today()) return 'This date is in the future.';
  return day < '2000' ? 'The books begin in 2000.' : undefined;
}

/** Writes a past day to the URL as soon as it is whole. Empty means today. */
export function DayField(): ReactElement {
  const day = useDay();
  const { setFilters } = useUrlFilters();
  // Null while the box simply shows the URL.
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<string>();

  function finish(): void {
    const found = typed ? problemWith(typed) : undefined;
    setProblem(found);
    if (!found) setTyped(null);
  }

  return (
    <TextInput
      aria-label="As at"
      leftSection="As at"
      leftSectionWidth={56}
      placeholder={formatDate(today())}
      inputMode="numeric"
      w="11.5rem"
      maxLength={20}
      value={typed ?? (day && formatDate(day))}
      error={problem}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        setProblem(undefined);
        if (!value || !problemWith(value)) setFilters({ day: parseDate(value) ?? null });
      }}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}
