import type { Values } from '@/components/form/edits';
import { chosen, type Answers, type Field } from '@/components/form/sections';
import { useAddresses } from '@/features/addresses';
import type { Draft } from '@/lib/drafts';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import type { Access } from './logins';

const isForBuyer = ({ customer_role }: Draft): boolean => customer_role === 'buyer';

interface LoginAccess {
  fields: Field[];
  describe: (access: Access) => string;
}

/** What a login of this customer may do, as a form and in words. */
export function useLoginAccess(customerId: string): LoginAccess {
  const addresses = useAddresses(customerId).data ?? [];
  const outlets = addresses.map(({ address_id, outlet_name }) => ({
    value: address_id,
    label: outlet_name,
  }));
  return {
    fields: [
      {
        name: 'customer_role',
        label: 'Role',
        options: [
          { value: 'manager', label: 'Manager' },
          { value: 'buyer', label: 'Buyer' },
        ],
        initial: 'manager',
        hint: 'A manager can do everything. A buyer only orders, and sees no statements or debts.',
        wide: true,
      },
      {
        name: 'outlet_ids',
        label: 'Only for these outlets',
        kind: 'choices',
        options: outlets,
        hint: 'With none ticked, they can order for any outlet and for pick-up.',
        optional: true,
        maxLength: 8000,
        wide: true,
        isShown: (form) => isForBuyer(form) && outlets.length > 0,
      },
      {
        name: 'order_limit_sen',
        label: 'Approval needed above',
        kind: 'money',
        hint: 'An order of more than this waits for a manager. With 0, every order does.',
        optional: true,
        wide: true,
        isShown: isForBuyer,
      },
    ],
    describe({ customer_role, outlet_ids, order_limit_sen }) {
      if (customer_role !== 'buyer') return 'Manager';
      const names = outlets
        .filter(({ value }) => outlet_ids?.includes(value))
        .map(({ label }) => label);
      const where = outlet_ids ? listOf(names) || 'no outlet that is left' : 'any outlet';
      return `Buyer for ${where}${order_limit_sen === null ? '' : `, up to ${formatMoney(order_limit_sen)}`}`;
    },
  };
}

/** These of the form's answers, as the database takes them. A manager has no limits. */
export function accessOf(
  answers: Answers,
  names = ['customer_role', 'outlet_ids', 'order_limit_sen'],
): Values {
  if (answers.customer_role !== 'buyer') return { customer_role: 'manager' };
  const access: Values = { ...answers, outlet_ids: chosen(answers.outlet_ids) };
  return Object.fromEntries(names.map((name) => [name, access[name] ?? null]));
}
