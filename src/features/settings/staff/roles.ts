import type { Field, Option } from '@/components/form/sections';
import { inWords } from '@/lib/words';

const ROLES: Option[] = Object.entries({
  owner: 'Everything, and alone changes staff, bank details and settings.',
  sales: 'Customers, orders and prices. Sees debts, but gives no credit.',
  accounts: 'Credit, receipts, credit notes and exports.',
  warehouse: 'Packs and sends out orders. Sees no debts.',
  driver: 'Sees only what is theirs to deliver.',
}).map(([value, hint]) => ({ value, label: inWords(value), hint }));

const ROLES_FIELD: Field = { name: 'roles', label: 'Roles', kind: 'choices', wide: true };

export const PHONE_ROLES: Field = { ...ROLES_FIELD, options: ROLES.slice(3) };

/** Every other role works for all customers. */
export const canBeLimited = (roles: unknown): boolean =>
  roles === 'sales' || roles === 'sales,driver';

export const roleFields = (agents: Option[]): Field[] => [
  { ...ROLES_FIELD, options: ROLES },
  {
    name: 'agent',
    label: 'Only the customers of',
    options: agents,
    placeholder: 'Any agent',
    optional: true,
    wide: true,
    isShown: ({ roles }) => canBeLimited(roles),
  },
];

export function describeRoles({ roles, agent }: { roles: string[]; agent: string | null }): string {
  return inWords(roles.join(', ')) + (agent ? `, for the customers of ${agent}` : '');
}
