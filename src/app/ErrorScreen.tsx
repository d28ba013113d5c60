import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { NoticePage } from '@/components/Notice';

export function ErrorScreen(): ReactElement {
  return (
    <NoticePage
      icon={IconAlertTriangle}
      title="This page did not load"
      text="Your cart and orders are safe. Check your connection, then reload."
    >
      <Button onClick={() => location.reload()}>Reload</Button>
    </NoticePage>
  );
}
