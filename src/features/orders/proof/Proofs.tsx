import { Alert, Button, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Facts } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { Pictures } from '@/components/Pictures';
import { LinkTo } from '@/features/auth';
import { paths } from '@/lib/paths';
import { describeRefusal, picturesOf, proofFacts, type Proof } from '@sheets/proof-sheet';
import type { Order } from '../order';
import { useHasProof, useProofs } from './queries';

export function ProofButton({ orderNumber }: { orderNumber: number }): ReactNode {
  return (
    useHasProof(orderNumber) && (
      <Button component={Link} to={paths.proof(orderNumber)} variant="default" px="sm">
        Proof of delivery
      </Button>
    )
  );
}

function Stop({ proof }: { proof: Proof }): ReactElement {
  const { outcome, is_accepted, refused, note } = proof;
  const isProof = is_accepted && outcome === 'delivered';
  const print = isProof && (
    <Button component={Link} to={paths.proof(proof.order_number)} variant="default">
      View/Print Proof
    </Button>
  );
  return (
    <Panel title={outcome === 'failed' ? 'Delivery attempt' : 'Proof of delivery'} action={print}>
      <Stack>
        {!is_accepted && (
          <Alert color="turmeric" role="note">
            This stop did not fit the order when it arrived, and the customer does not see it.{' '}
            <LinkTo to={`${paths.stopConflicts}?show=all`}>See the conflicts</LinkTo>
          </Alert>
        )}
        <Facts
          facts={[
            ...proofFacts(proof),
            refused.length > 0 && ['Refused', refused.map(describeRefusal).join('\n')],
            note !== null && ['Driver’s note', note],
          ]}
        />
        {picturesOf(proof).length > 0 && <Pictures pictures={picturesOf(proof)} height={160} />}
      </Stack>
    </Panel>
  );
}

export function Proofs({ order }: { order: Order }): ReactNode {
  const query = useProofs(order.order_number, order.fulfilment_status);
  return (
    !query.isPending && (
      <Loaded query={query} errorTitle="The proof of delivery did not load">
        {(proofs) => proofs.toReversed().map((proof) => <Stop key={proof.id} proof={proof} />)}
      </Loaded>
    )
  );
}
