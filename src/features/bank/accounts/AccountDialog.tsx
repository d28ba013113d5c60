import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { toast } from '@/lib/toast';
import { useSaveBankAccount, type BankAccount } from './queries';

const FIELDS: Field[] = [
  { name: 'name', label: 'Name', maxLength: 60, placeholder: 'Maybank current' },
  {
    name: 'account_number',
    label: 'Account number',
    kind: 'bankAccount',
    optional: true,
    maxLength: 40,
  },
  {
    name: 'ledger_code',
    label: 'Account code',
    optional: true,
    maxLength: 10,
    hint: 'In the accounting system. Left empty, it is the bank code under Settings.',
  },
];
const IN_USE: Field = {
  name: 'is_active',
  label: 'In use',
  options: [
    { value: 'true', label: 'Yes' },
    { value: 'false', label: 'No, it is closed' },
  ],
};

interface Props {
  opened: boolean;
  account?: BankAccount;
  onClose: () => void;
}

export function AccountDialog({ opened, account, onClose }: Props): ReactElement {
  const save = useSaveBankAccount();
  return (
    <FormDialog
      opened={opened}
      title={account ? `Edit ${account.name}` : 'Add a bank account'}
      text="An account of the shop’s that customers pay into."
      fields={account ? [...FIELDS, IN_USE] : FIELDS}
      nameField="name"
      saved={account}
      submitLabel="Save"
      onSave={({ changes, expected }) =>
        save
          .mutateAsync({ changes: { ...changes, id: account?.id ?? null }, expected })
          .then(() => toast.success('The account has been saved.'))
      }
      onClose={onClose}
    />
  );
}
