import { Container } from '@mantine/core';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { paths } from '@/lib/paths';
import type { Application } from '../application';
import { useMyApplication } from '../queries';
import { categoryOf, resumePath } from '../steps';

function destination(application: Application | null): string {
  const category = application?.summary.status === 'initiated' && categoryOf(application);
  return category ? resumePath(category, application) : paths.applicationIntroduction;
}

export default function ResumePage(): ReactElement {
  return (
    <Container py="xl">
      <Loaded query={useMyApplication()}>
        {(application) => <Navigate to={destination(application)} replace />}
      </Loaded>
    </Container>
  );
}
