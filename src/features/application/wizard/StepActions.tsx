import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FormActions } from '@/components/form/FormActions';
import type { Application } from '../application';

export interface StepProps {
  application: Application;
  previousPath: string;
  onDone: () => void;
}

export function StepActions({
  previousPath,
  label = 'Continue',
}: {
  previousPath: string;
  label?: string;
}): ReactElement {
  return (
    <FormActions submitLabel={label}>
      <Button component={Link} to={previousPath} variant="default" size="md">
        Previous
      </Button>
    </FormActions>
  );
}
