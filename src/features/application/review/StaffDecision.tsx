import { Button, Group } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import { FormDialog } from '@/components/form/FormDialog';
import type { Answers, Field } from '@/components/form/sections';
import { confirm } from '@/components/confirm';
import { displayName, useProfile } from '@/features/auth';
import {
  accountWithCode,
  lockedForChange,
  termsFields,
  useChangeTerms,
  type Lookups,
} from '@/features/customers';
import { toast } from '@/lib/toast';
import type { Application, Category } from '../application';
import { useDecide, type Decision } from './queries';
import { staffForm, undecidedForm } from './staff-form';

const REASON: Field = {
  name: 'reason',
  label: 'Reason, shown to the applicant',
  kind: 'paragraph',
  maxLength: 300,
  wide: true,
};

const APPROVE = {
  title: 'Approve application',
  text: 'Are you sure you want to approve this application?',
  confirmLabel: 'Approve',
};
const REVERT = {
  title: 'Revert to pending',
  text: 'Are you sure you want to revert this application to pending?',
  confirmLabel: 'Revert',
};

const UNDOING = {
  own: ' The whole account stops ordering, with every login that it has, and its terms are cleared. They are told by email.',
  joined: ' This login leaves the account that it joined, which carries on under its former terms.',
};

const OUTCOMES = {
  approved: 'The application has been approved.',
  rejected: 'The application has been rejected.',
  'pending-review': 'The application is pending review again.',
};

interface Props {
  application: Application;
  category: Category;
  lookups: Lookups;
}

/** Key it by the application's version, so that a decision made elsewhere closes its dialogs. */
export function StaffDecision({ application, category, lookups }: Props): ReactElement {
  const { user_id, customer_id, status, version } = application.summary;
  const staff = useProfile();
  const decide = useDecide(user_id);
  const changeTerms = useChangeTerms(customer_id ?? user_id);
  const [task, setTask] = useState<'approve' | 'reject' | 'change terms'>();
  const isFormOpen = status === 'pending-review' || task === 'approve';

  const undoing = status === 'approved' ? UNDOING[customer_id === user_id ? 'own' : 'joined'] : '';

  async function save(decision: Decision): Promise<void> {
    await decide.mutateAsync({ ...decision, version: version ?? 0 });
    toast.success(OUTCOMES[decision.status]);
  }

  async function approve(staff_form: Answers): Promise<unknown> {
    const account = accountWithCode(lookups, staff_form.customer_code);
    const joining =
      account && account.id !== user_id
        ? ` The applicant joins ${account.business_name} and sees all its invoices. That account takes the terms on this form.`
        : '';
    return (
      (await confirm({ ...APPROVE, text: APPROVE.text + joining })) &&
      save({ status: 'approved', staff_form })
    );
  }

  async function revert(): Promise<void> {
    // The action shows its own failure.
    if (await confirm({ ...REVERT, text: REVERT.text + undoing }))
      await save({ status: 'pending-review' }).catch(() => undefined);
  }

  const button = (label: string, onClick: () => unknown, color?: string): ReactElement => (
    <Button
      variant={color ? 'light' : 'default'}
      color={color}
      size="md"
      onClick={() => void onClick()}
    >
      {label}
    </Button>
  );
  const reject = button('Reject', () => setTask('reject'), 'red');

  return (
    <>
      <Form
        key={isFormOpen ? 'open' : JSON.stringify(application.staff_form)}
        sections={staffForm(lookups, category, isFormOpen)}
        initial={isFormOpen ? undecidedForm(displayName(staff)) : application.staff_form}
        draftKey={isFormOpen ? `staff form ${staff.id} ${user_id}` : undefined}
        disabled={!isFormOpen}
        onSubmit={approve}
      >
        {isFormOpen ? (
          <FormActions submitLabel="Approve">
            {task === 'approve' ? button('Cancel', () => setTask(undefined)) : reject}
          </FormActions>
        ) : (
          <Group gap="sm">
            {status === 'approved' &&
              button('Change terms', () => setTask('change terms'), 'pandan')}
            {status === 'rejected' && button('Approve', () => setTask('approve'), 'pandan')}
            {button(status === 'approved' ? 'Undo Approval' : 'Undo Rejection', revert)}
            {status === 'approved' && reject}
          </Group>
        )}
      </Form>
      <FormDialog
        opened={task === 'reject'}
        title="Reject application"
        text={`Are you sure you want to reject this application?${undoing}`}
        fields={[REASON]}
        submitLabel="Reject"
        onSubmit={({ reason }) => save({ status: 'rejected', reason: String(reason) })}
        onClose={() => setTask(undefined)}
      />
      <FormDialog
        opened={task === 'change terms'}
        title="Change terms"
        text="The account stays approved. Invoices already issued keep their prices and due dates."
        fields={lockedForChange(
          termsFields(lookups),
          lookups,
          Boolean(application.staff_form?.approved_credit_overdue_limit_sen),
        )}
        saved={application.staff_form}
        submitLabel="Save terms"
        onSave={(edit) =>
          changeTerms.mutateAsync(edit).then(() => toast.success('The terms have been saved.'))
        }
        onClose={() => setTask(undefined)}
      />
    </>
  );
}
