import { Alert, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useProfile } from '@/features/auth';
import { formatDate, formatDateTime } from '@/lib/dates';
import { formatWeight } from '@/lib/weights';
import { fallsShort } from '../entries';
import {
  isShort,
  quantityGoing,
  sumOf,
  type Batch,
  type Substitute,
  type WorkLine,
} from '../worksheet';

const batchOf = ({ batch, expires_on }: Batch): string =>
  [batch && `Batch ${batch}`, expires_on && `Expires ${formatDate(expires_on)}`]
    .filter(Boolean)
    .join(' · ');

function insteadOf(substitute: Substitute): string {
  const { description, code, quantity, uom, grams } = substitute;
  const parts = [
    quantity && `${quantity} ${uom}`,
    grams && formatWeight(grams),
    batchOf(substitute),
  ];
  return `Substitute: ${[description ?? code, ...parts].filter(Boolean).join(', ')}`;
}

function shortageOf(line: WorkLine): string | undefined {
  const { share_grams, weights } = line.entry ?? {};
  const going = quantityGoing(line);
  if (isShort(line)) return going ? `${going} of ${line.quantity} ${line.uom} going` : 'none going';
  if (share_grams) return `its share is ${formatWeight(share_grams)}`;
  if (!fallsShort(line)) return undefined;
  return `${formatWeight(sumOf(weights))} of ${formatWeight(line.grams ?? 0)} going`;
}

interface Props {
  line: WorkLine;
  /** Of delivery. */
  day: string;
}

/** What is noted of a line beside its tick or weight, by whom, and whether it is saved. */
export function LineStatus({ line, day }: Props): ReactElement {
  const me = useProfile().id;
  const { entry, unsaved, saved_by, saved_by_name, saved_at } = line;
  const shortage = shortageOf(line);
  const differences = [
    shortage && `Short: ${shortage}`,
    entry?.substitute && insteadOf(entry.substitute),
  ].filter(Boolean);
  const batch = batchOf(entry ?? {});
  return (
    <>
      {differences.map((text, index) => (
        <Text key={index} fw={600} c="turmeric.8">
          {text}
        </Text>
      ))}
      {batch && <Text size="sm">{batch}</Text>}
      {[entry, entry?.substitute].some((goods) => goods?.expires_on && goods.expires_on < day) && (
        <Alert color="red" p="sm">
          The expiry is before the delivery on {formatDate(day)}. Check the date and the goods.
        </Alert>
      )}
      {saved_by && saved_by !== me && saved_at && (
        <Text size="sm" c="dimmed">
          Noted by {saved_by_name ?? 'a colleague'}, {formatDateTime(saved_at)}
        </Text>
      )}
      {(unsaved?.refusal ?? unsaved?.isStuck) && (
        <Alert color="red" p="sm" title="Not saved">
          {unsaved?.refusal ?? 'It is kept in this tab, and will be saved once the shop answers.'}
        </Alert>
      )}
    </>
  );
}
