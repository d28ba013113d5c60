import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { ApplicationAnswers } from '../ApplicationAnswers';
import { useSubmitApplication } from '../queries';
import { ConsentForm } from './ConsentForm';
import { StepActions, type StepProps } from './StepActions';

export function ReviewForm({ application, previousPath }: StepProps): ReactElement {
  const submit = useSubmitApplication();
  return (
    <Stack>
      <ApplicationAnswers application={application} editable />
      <Panel>
        <ConsentForm
          label="I have carefully read through my information and have verified that it is authentic."
          onConsent={() => !submit.isPending && submit.mutate()}
        >
          <StepActions previousPath={previousPath} label="Submit for Review" />
        </ConsentForm>
      </Panel>
    </Stack>
  );
}
