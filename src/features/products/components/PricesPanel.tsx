import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { usePriceList, useSaveSize } from '../prices';
import { PriceGrid } from './PriceGrid';

export function PricesPanel({ code }: { code: string }): ReactElement {
  const [isAdding, { open, close }] = useDisclosure();
  const saveSize = useSaveSize(code);
  return (
    <Panel
      title="Sizes and prices"
      action={
        <Button variant="default" size="compact-md" onClick={open}>
          Add size
        </Button>
      }
    >
      <Loaded query={usePriceList(code)}>
        {(list) =>
          list.sizes.length ? (
            <PriceGrid code={code} list={list} />
          ) : (
            <Text c="dimmed">Customers see this product once it has a size with a price.</Text>
          )
        }
      </Loaded>
      <FormDialog
        opened={isAdding}
        title="Add size"
        text="The unit that it is sold in, as the accounting system writes it."
        fields={[{ name: 'uom', label: 'Size', maxLength: 10, placeholder: 'PKT or CTN' }]}
        submitLabel="Add"
        onSubmit={({ uom }) => saveSize.mutateAsync({ uom: String(uom), is_active: true })}
        onClose={close}
      />
    </Panel>
  );
}
