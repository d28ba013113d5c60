import { Badge, NavLink, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import { useMayOpen } from '@/features/auth';
import { paths } from '@/lib/paths';
import type { Dashboard } from './queries';

interface Item {
  label: string;
  /** How many wait, or true for a warning that has no number. */
  count: number | boolean;
  to: string;
  color: string;
}

const STOPPED_JOBS: Record<string, Pick<Item, 'label' | 'to'>> = {
  notify: { label: 'The job that sends mail has stopped', to: paths.failedMail },
  messages: { label: 'The job that reads and sends messages has stopped', to: paths.inbox() },
  'payment-query': { label: 'The job that checks payments has stopped', to: paths.paymentAlerts },
  'standing-orders': {
    label: 'The job that places standing orders has stopped',
    to: paths.allStandingOrders,
  },
  'remove-files': { label: 'The job that removes deleted files has stopped', to: paths.auditTrail },
};

function itemsOf(dashboard: Dashboard): Item[] {
  const { waiting, stopped_jobs, unlisted_files, has_holidays_ahead } = dashboard;
  return [
    ...stopped_jobs.flatMap((job) =>
      STOPPED_JOBS[job] ? { ...STOPPED_JOBS[job], count: true, color: 'red' } : [],
    ),
    {
      label: 'Payments needing attention',
      count: waiting.payments,
      to: paths.paymentAlerts,
      color: 'red',
    },
    { label: 'Mail that failed', count: waiting.mail, to: paths.failedMail, color: 'red' },
    {
      label: 'WhatsApp notices that failed',
      count: waiting.whatsapp_notices,
      to: `${paths.inboxSection('notices')}?show=failed`,
      color: 'red',
    },
    { label: 'Messages in the inbox', count: waiting.inbox, to: paths.inbox(), color: 'turmeric' },
    {
      label: 'Orders held for credit',
      count: waiting.held_orders,
      to: paths.heldOrders,
      color: 'red',
    },
    {
      label: 'Orders to pack today',
      count: waiting.orders,
      to: `${paths.manageOrders}?status=to-pack`,
      color: 'turmeric',
    },
    {
      label: 'Products with more ordered than there is',
      count: waiting.oversold,
      to: `${paths.stock()}?show=oversold`,
      color: 'red',
    },
    {
      label: 'Special prices that end within 14 days',
      count: waiting.prices_ending,
      to: `${paths.prices()}?show=ending`,
      color: 'turmeric',
    },
    {
      label: 'Standing orders with a problem',
      count: waiting.standing_orders,
      to: `${paths.allStandingOrders}?show=problems`,
      color: 'red',
    },
    { label: 'Claims to decide', count: waiting.claims, to: paths.claims, color: 'turmeric' },
    {
      label: 'Drivers’ stops in conflict',
      count: waiting.stop_conflicts,
      to: paths.stopConflicts,
      color: 'red',
    },
    {
      label: 'Runs with takings to count',
      count: waiting.takings,
      to: `${paths.allTakings}?status=to-count`,
      color: 'turmeric',
    },
    {
      label: 'Takings that differed in the last 30 days',
      count: waiting.takings_differing,
      to: `${paths.allTakings}?status=differs`,
      color: 'red',
    },
    {
      label: 'Bank lines to match',
      count: waiting.bank_lines,
      to: paths.bank(),
      color: 'turmeric',
    },
    {
      label: 'Payments that customers have reported',
      count: waiting.reported_payments,
      to: paths.bank('reported'),
      color: 'turmeric',
    },
    {
      label: 'Post-dated cheques to pay in today',
      count: waiting.cheques,
      to: `${paths.bank('cheques')}?show=all`,
      color: 'turmeric',
    },
    {
      label: 'Applications to review',
      count: waiting.applications,
      to: `${paths.manageApplications}?status=pending-review`,
      color: 'turmeric',
    },
    {
      label: 'Addresses to review',
      count: waiting.addresses,
      to: `${paths.manageAddresses}?waiting=yes`,
      color: 'turmeric',
    },
    {
      label: 'Accounts past due',
      count: waiting.past_due,
      to: `${paths.receivables}?show=past-due`,
      color: 'turmeric',
    },
    {
      label: 'Promises to pay that were not kept',
      count: waiting.broken_promises,
      to: `${paths.collections}?show=broken`,
      color: 'red',
    },
    {
      label: 'Halal certificates that have lapsed',
      count: waiting.halal_lapsed,
      to: `${paths.manageProducts}?show=halal-lapsed`,
      color: 'red',
    },
    {
      label: 'Halal certificates that lapse within 90 days',
      count: waiting.halal_expiring,
      to: `${paths.manageProducts}?show=halal-expiring`,
      color: 'turmeric',
    },
    {
      label: 'Customers in credit',
      count: waiting.in_credit,
      to: `${paths.receivables}?show=in-credit`,
      color: 'gray',
    },
    {
      label: 'Stored files that belong to no document. Tell whoever hosts the shop',
      count: unlisted_files,
      to: paths.auditTrail,
      color: 'gray',
    },
    {
      label: 'No holidays are listed ahead',
      count: !has_holidays_ahead,
      to: paths.settings('holidays'),
      color: 'turmeric',
    },
  ].filter(({ count }) => count);
}

export function NotificationCentre({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const mayOpen = useMayOpen();
  const items = itemsOf(dashboard).filter(({ to }) => mayOpen(to));
  return (
    <Panel title="Notification centre">
      {items.length === 0 && <Text c="dimmed">Nothing is waiting.</Text>}
      {items.map(({ label, count, to, color }) => (
        <NavLink
          key={label}
          component={Link}
          to={to}
          label={<Text fw={500}>{label}</Text>}
          leftSection={<Badge color={color}>{count === true ? '!' : count}</Badge>}
          rightSection={<IconChevronRight size={16} />}
          bdrs="md"
          px={6}
        />
      ))}
    </Panel>
  );
}
