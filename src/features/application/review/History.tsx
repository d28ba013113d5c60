import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import { formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { inWords } from '@/lib/words';
import { useHistory, type AuditEntry } from './queries';

const LABELS = {
  price_tag: 'Price tag',
  term: 'Terms',
  approved_credit_limit_sen: 'Credit limit',
  approved_credit_overdue_limit_sen: 'Overdue limit',
  agent: 'Agent',
  remark: 'Remark',
};

type Snapshot = Record<string, string | number | null | undefined> | null;

function changesIn(entry: AuditEntry): string[] {
  const [before, after] = [entry.before, entry.after] as Snapshot[];
  return Object.entries(LABELS).flatMap(([name, label]) => {
    const [from, to] = [before?.[name], after?.[name]].map((value) =>
      typeof value === 'number' ? formatMoney(value) : value,
    );
    const isReason = name === 'remark' && entry.action === 'application-rejected';
    return to && to !== from
      ? `${isReason ? 'Reason given' : label}: ${from ? `${from} → ` : ''}${to}`
      : [];
  });
}

export function History({ customerId }: { customerId: string }): ReactNode {
  return (
    <Loaded query={useHistory(customerId)}>
      {(entries) =>
        entries.length === 0 ? (
          <Text c="dimmed">Nothing has been submitted yet.</Text>
        ) : (
          <Timeline bulletSize={12} lineWidth={2} active={entries.length}>
            {entries.map((entry) => (
              <Timeline.Item key={entry.id} title={inWords(entry.action)} fz="sm">
                <Text inherit c="dimmed">
                  {formatDateTime(entry.happened_at)} · {entry.actor_email}
                </Text>
                {changesIn(entry).map((change) => (
                  <div key={change}>{change}</div>
                ))}
              </Timeline.Item>
            ))}
          </Timeline>
        )
      }
    </Loaded>
  );
}
