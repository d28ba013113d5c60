import type { ReactElement } from 'react';
import { editOf } from '@/components/form/edits';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { toast } from '@/lib/toast';
import type { SettingsForm } from '../forms';
import { useChangeSettings, useSettings } from '../queries';

export function SettingsFormPanel({ form }: { form: SettingsForm }): ReactElement {
  const { sections, toFields, toChanges } = form;
  const change = useChangeSettings();
  return (
    <Loaded query={useSettings()}>
      {(settings) => (
        <Panel>
          <Form
            sections={sections}
            saved={toFields?.(settings) ?? settings}
            onSave={({ changes }, answers) =>
              change.mutateAsync(editOf(toChanges?.(changes, answers) ?? changes, settings))
            }
            onSaved={() => toast.success('The settings have been saved.')}
          >
            <FormActions submitLabel="Save" />
          </Form>
        </Panel>
      )}
    </Loaded>
  );
}
