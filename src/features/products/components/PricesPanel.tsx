import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { usePriceList } from '../prices';
import { PriceGrid } from './PriceGrid';
import { SizeDialog } from './SizeDialog';

export function PricesPanel({ code }: { code: string }): ReactElement {
  const [isOpen, { open, close }] = useDisclosure();
  const [edited, setEdited] = useState<string>();
  const query = usePriceList(code);

  function openSize(uom?: string): void {
    setEdited(uom);
    open();
  }

  return (
    <Panel
      title="Sizes and prices"
      action={
        <Button variant="default" size="compact-md" onClick={() => openSize()}>
          Add size
        </Button>
      }
    >
      <Loaded query={query}>
        {(list) =>
          list.sizes.length ? (
            <PriceGrid code={code} list={list} onEditSize={openSize} />
          ) : (
            <Text c="dimmed">Customers see this product once it has a size with a price.</Text>
          )
        }
      </Loaded>
      <SizeDialog
        code={code}
        size={query.data?.sizes.find(({ uom }) => uom === edited)}
        list={query.data}
        opened={isOpen}
        onClose={close}
      />
    </Panel>
  );
}
