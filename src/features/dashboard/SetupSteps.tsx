import { NavLink, Text, ThemeIcon } from '@mantine/core';
import { IconCheck, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import { paths } from '@/lib/paths';
import type { SetupStep } from './queries';

const WORDING: Record<SetupStep['step'], { label: string; why: string; to: string }> = {
  company: {
    label: 'Enter the company’s details',
    why: 'Each invoice keeps the name, address and TIN that it was issued with.',
    to: paths.settings('company'),
  },
  'staff-email': {
    label: 'Set the staff email',
    why: 'Until then, nobody is told of a new application or a payment that needs attention.',
    to: paths.settings('company'),
  },
  bank: {
    label: 'Enter the bank details',
    why: 'Invoices tell customers to pay into this account.',
    to: paths.settings('company'),
  },
  prices: {
    label: 'Load the price list',
    why: 'Import it from a CSV or Excel file. The market is empty until then.',
    to: paths.importPrices,
  },
  customers: {
    label: 'Add your customers',
    why: 'Import or enter those you have, and invite them. New ones sign up and apply.',
    to: paths.customers,
  },
  order: {
    label: 'Take the first order',
    why: 'Check the cut-off time and the delivery fee beforehand.',
    to: paths.settings('ordering'),
  },
};

/** Shown until every step is done. */
export function SetupSteps({ steps }: { steps: SetupStep[] }): ReactElement | null {
  const done = steps.filter(({ is_done }) => is_done).length;
  if (done === steps.length) return null;
  return (
    <Panel
      title="Set up the shop"
      action={
        <Text c="dimmed">
          {done} of {steps.length} done
        </Text>
      }
    >
      {steps.map(({ number, step, is_done }) => (
        <NavLink
          key={step}
          component={Link}
          to={WORDING[step].to}
          label={<Text fw={is_done ? 400 : 600}>{WORDING[step].label}</Text>}
          description={!is_done && <Text size="sm">{WORDING[step].why}</Text>}
          leftSection={
            <ThemeIcon radius="xl" variant={is_done ? 'filled' : 'default'} fz="sm" fw={600}>
              {is_done ? <IconCheck size={16} role="img" aria-label="Done" /> : number}
            </ThemeIcon>
          }
          rightSection={<IconChevronRight size={16} />}
          bdrs="md"
          px={6}
        />
      ))}
    </Panel>
  );
}
