import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { describeHalal } from '@/lib/halal';
import { useGroupings } from '../groupings';
import { HALAL, productFields, STORAGES } from '../product-fields';
import { useChangeProduct, type Product } from '../queries';

export function DetailsPanel({ product }: { product: Product }): ReactElement {
  const [isEditing, { toggle, close }] = useDisclosure();
  const groupings = useGroupings();
  const change = useChangeProduct(product.code);
  const storage = STORAGES.find(({ value }) => value === product.storage);

  return (
    <Panel
      title="Details"
      action={
        <Button variant="default" size="compact-md" onClick={toggle}>
          {isEditing ? 'Cancel' : 'Edit details'}
        </Button>
      }
    >
      {isEditing ? (
        <Loaded query={groupings}>
          {(choices) => (
            <Form
              sections={[{ fields: productFields(choices) }, HALAL]}
              saved={product}
              onSave={(edit) => change.mutateAsync(edit)}
              onSaved={close}
            >
              <FormActions submitLabel="Save details" />
            </Form>
          )}
        </Loaded>
      ) : (
        <Facts
          facts={[
            ['Code', product.code],
            ['Description', product.description],
            ['Dimensions', product.dimensions],
            ['Brand', product.brand],
            ['Stock group', product.stock_group_label],
            storage !== undefined && ['Storage', storage.label],
            ['Classification', product.irbm_classification],
            product.origin !== null && ['Origin', product.origin],
            product.carton_contents !== null && ['A carton holds', product.carton_contents],
            product.halal_issuer !== null && ['Halal certificate', describeHalal(product)],
            ['Remark 1', product.remark1],
            ['Remark 2', product.remark2],
            ['Keywords', product.keywords],
          ]}
        />
      )}
    </Panel>
  );
}
