import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { paths } from '@/lib/paths';
import { useSharedRegistrations } from './queries';

export function SharedRegistrations({ customerId }: { customerId: string }): ReactNode {
  const query = useSharedRegistrations(customerId);
  if (query.isPending) return null;
  return (
    <Loaded query={query} errorTitle="The registration number could not be checked">
      {(others) =>
        others.length > 0 && (
          <Alert color="turmeric" title="Another account uses this registration number">
            {others.map(({ other_id, other_name, other_status }) => (
              <div key={other_id}>
                <Anchor
                  component={Link}
                  to={
                    other_status === 'approved'
                      ? paths.customer(other_id)
                      : paths.manageApplication(other_id)
                  }
                  inherit
                >
                  {other_name}
                </Anchor>{' '}
                ({other_status.replaceAll('-', ' ')})
              </div>
            ))}
          </Alert>
        )
      }
    </Loaded>
  );
}
