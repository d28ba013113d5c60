import { Box, Button, FileButton, Group, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useRef, type ReactElement } from 'react';
import { Panel } from '@/components/Panel';
import { ProductPicture } from '@/components/ProductPicture';
import { confirm } from '@/components/confirm';
import { MAX_PICTURE_MB, PICTURE_TYPES } from '@/lib/store-picture';
import { toast } from '@/lib/toast';
import { useSetPicture } from '../picture';
import type { Product } from '../queries';

export function PicturePanel({ product }: { product: Product }): ReactElement {
  const setPicture = useSetPicture(product.code);
  const resetInput = useRef<() => void>(null);

  function upload(file: File | null): void {
    if (file)
      setPicture.mutate(file, { onSuccess: () => toast.success('The picture has been saved.') });
    // So that the same file can be chosen again after a failure.
    resetInput.current?.();
  }

  async function askToRemove(): Promise<void> {
    const text = 'The product will show without a picture.';
    if (
      await confirm({ title: 'Remove picture', text, confirmLabel: 'Remove', isDestructive: true })
    )
      setPicture.mutate(null);
  }

  return (
    <Panel title="Picture">
      <Box bdrs="md" maw={264} mb="md">
        <ProductPicture
          path={product.picture_url}
          width={264}
          height={264}
          alt={product.description}
          eager
        />
      </Box>
      <Group gap="xs">
        <FileButton onChange={upload} resetRef={resetInput} accept={PICTURE_TYPES}>
          {(props) => (
            <Button
              {...props}
              variant="default"
              leftSection={<IconUpload size={16} />}
              loading={setPicture.isPending}
            >
              Upload picture
            </Button>
          )}
        </FileButton>
        {product.picture_url && (
          <Button variant="subtle" color="red" onClick={() => void askToRemove()}>
            Remove
          </Button>
        )}
      </Group>
      <Text size="sm" c="dimmed" mt="xs">
        JPEG, PNG or WebP, up to {MAX_PICTURE_MB} MB.
      </Text>
    </Panel>
  );
}
