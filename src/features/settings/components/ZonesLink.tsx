import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import { paths } from '@/lib/paths';

export function ZonesLink(): ReactElement {
  const action = (
    <Button component={Link} to={paths.zones} variant="default">
      Manage zones
    </Button>
  );
  return (
    <Panel title="Delivery zones" action={action}>
      <Text c="dimmed">
        If the lorry goes to some places only on some days, give them a zone, with its own cut-off,
        smallest order and fee.
      </Text>
    </Panel>
  );
}
