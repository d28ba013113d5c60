import type { ReactElement } from 'react';
import { Form } from '@/components/form/Form';
import { Panel } from '@/components/Panel';
import { useSaveAnswers } from '../queries';
import { draftKeyOf, type FormStep } from '../steps';
import { ClauseList } from './ClauseList';
import { StepActions, type StepProps } from './StepActions';

export function AnswersForm({
  step,
  application,
  previousPath,
  onDone,
}: StepProps & { step: FormStep }): ReactElement {
  const save = useSaveAnswers(step.table, application[step.table] !== null);
  return (
    <Panel>
      {step.clauses && <ClauseList clauses={step.clauses} />}
      <Form
        sections={step.sections(application)}
        saved={application[step.table]}
        draftKey={draftKeyOf(application, step.table)}
        nameField="business_name"
        onSave={(edit) => save.mutateAsync(edit)}
        onSaved={onDone}
      >
        <StepActions previousPath={previousPath} />
      </Form>
    </Panel>
  );
}
