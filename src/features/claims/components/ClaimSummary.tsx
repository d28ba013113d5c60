import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { LinkTo, useIsBuyer, useSession } from '@/features/auth';
import { formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { measure, ORIGINS, type Claim, type ClaimLine } from '../claim';
import { Photos } from './Photos';

function goodsOf(claim: Claim, { goods }: ClaimLine, isStaff: boolean): string | undefined {
  if (goods === 'collect')
    return claim.shipping_address_id ? 'To be collected on the next run' : 'To be brought back';
  if (goods === 'collected') return 'Collected';
  if (goods && isStaff) return goods === 'restock' ? 'Restocked' : 'Thrown away';
  return undefined;
}

function outcomeOf(claim: Claim, line: ClaimLine, isStaff: boolean): string {
  if (line.approved === 0) return 'Not approved';
  return [
    `${measure(line, line.approved)} approved`,
    line.is_replaced && 'Replaced',
    goodsOf(claim, line, isStaff),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What was claimed and what came of it, for the customer and for staff. */
export function ClaimSummary({ claim }: { claim: Claim }): ReactElement {
  const isStaff = useSession().role === 'staff';
  const isBuyer = useIsBuyer();
  const { credit_entry_id, credit_note, replacement_order_number: replacement } = claim;
  return (
    <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
      {claim.lines.map((line) => (
        <div key={line.line_number}>
          <Text fw={600}>
            {line.description}, {measure(line, line.claimed)}
          </Text>
          <Text size="sm" c="dimmed">
            {line.reason}
            {isStaff && line.batch && ` · Batch ${line.batch}`}
          </Text>
          {claim.status === 'approved' && <Text size="sm">{outcomeOf(claim, line, isStaff)}</Text>}
        </div>
      ))}
      <Photos paths={claim.photo_paths} />
      <Facts
        facts={[
          [ORIGINS[claim.origin] ?? 'Made', formatDateTime(claim.created_at)],
          ['Claimed', formatMoney(claim.amount_sen)],
          claim.note !== null && ['Note', claim.note],
          claim.answer !== null && ['Our answer', claim.answer],
          credit_entry_id !== null && [
            'Credited',
            <>
              {formatMoney(claim.credited_sen)} on{' '}
              {isBuyer ? (
                credit_note
              ) : (
                <LinkTo to={paths.creditNote(credit_entry_id)}>{credit_note}</LinkTo>
              )}
            </>,
          ],
          replacement !== null && [
            'Replacement',
            <LinkTo to={(isStaff ? paths.manageOrder : paths.order)(replacement)}>
              See the new order
            </LinkTo>,
          ],
        ]}
      />
    </Stack>
  );
}
