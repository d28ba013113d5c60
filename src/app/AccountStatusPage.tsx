import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Page } from '@/components/Page';

export default function AccountStatusPage(): ReactElement {
  return (
    <Page title="Your trade account">
      <Text>The market opens once your trade account has been approved.</Text>
    </Page>
  );
}
