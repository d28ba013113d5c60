import type { ReactNode } from 'react';
import { FilterSelect } from '@/components/FilterSelect';
import { useProfile } from '@/features/auth';
import { useUrlFilters } from '@/lib/use-url-filters';
import { NO_AGENT, useAgents } from './agents';

export function AgentFilter(): ReactNode {
  const value = useUrlFilters().params.get('agent') ?? '';
  const agents = useAgents().data ?? [];
  // A salesperson who is limited to one agent has nothing to choose.
  if (useProfile().agent) return null;
  const options = [
    { value: '', label: 'All agents' },
    ...agents.map(({ code, description }) => ({ value: code, label: description })),
    { value: NO_AGENT, label: 'No agent' },
  ];
  return <FilterSelect label="Agent" name="agent" options={options} value={value} />;
}
