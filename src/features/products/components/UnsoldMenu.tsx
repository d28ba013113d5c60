import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { FormDialog } from '@/components/form/FormDialog';
import { optionsOf, type Field } from '@/components/form/sections';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { usePriceList } from '../prices';
import type { Product } from '../queries';
import { useDeleteProduct, useDeleteSize, useRenameProduct, useRenameSize } from '../unsold';

const SOLD_PRODUCT = 'Only a product that was never sold. To withdraw any other, turn off Active.';
const SOLD_SIZE = 'Only a size that was never sold. To withdraw any other, untick On sale.';

export function UnsoldMenu({ product: { code, description } }: { product: Product }): ReactElement {
  const navigate = useNavigate();
  const [open, setOpen] = useState<'code' | 'rename size' | 'delete size'>();
  const sizes = usePriceList(code).data?.sizes.map(({ uom }) => uom) ?? [];
  const [rename, remove] = [useRenameProduct(code), useDeleteProduct(code)];
  const [renameSize, removeSize] = [useRenameSize(code), useDeleteSize(code)];
  const size: Field = { name: 'uom', label: 'Size', options: optionsOf(sizes) };
  const dialog = (name: typeof open) => ({
    opened: open === name,
    onClose: () => setOpen(undefined),
  });

  async function askToDelete(): Promise<void> {
    const text = `${description} goes for good, with its sizes, prices, picture and any imported past sales. ${SOLD_PRODUCT}`;
    if (
      !(await confirm({
        title: 'Delete product',
        text,
        confirmLabel: 'Delete',
        isDestructive: true,
      }))
    )
      return;
    remove.mutate(undefined, {
      onSuccess() {
        toast.success(`${description} has been deleted.`);
        void navigate(paths.manageProducts, { replace: true });
      },
    });
  }

  return (
    <>
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={16} />}>
            Rename or delete
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setOpen('code')}>Change the code</Menu.Item>
          <Menu.Item disabled={sizes.length === 0} onClick={() => setOpen('rename size')}>
            Rename a size
          </Menu.Item>
          <Menu.Item disabled={sizes.length === 0} onClick={() => setOpen('delete size')}>
            Delete a size
          </Menu.Item>
          <Menu.Item color="red" onClick={() => void askToDelete()}>
            Delete the product
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <FormDialog
        {...dialog('code')}
        title={`Change the code ${code}`}
        text={SOLD_PRODUCT}
        fields={[{ name: 'code', label: 'New code', maxLength: 30, wide: true }]}
        nameField="code"
        submitLabel="Change the code"
        onSubmit={async (answers) =>
          navigate(paths.manageProduct(await rename.mutateAsync(String(answers.code))), {
            replace: true,
          })
        }
      />
      <FormDialog
        {...dialog('rename size')}
        title="Rename a size"
        text={SOLD_SIZE}
        fields={[size, { name: 'name', label: 'New name', maxLength: 10 }]}
        nameField="name"
        submitLabel="Rename"
        onSubmit={({ uom, name }) =>
          renameSize.mutateAsync({ uom: String(uom), new_uom: String(name) })
        }
      />
      <FormDialog
        {...dialog('delete size')}
        title="Delete a size"
        text={`Its prices and any imported past sales go with it. ${SOLD_SIZE}`}
        fields={[size]}
        submitLabel="Delete"
        onSubmit={({ uom }) => removeSize.mutateAsync(String(uom))}
      />
    </>
  );
}
