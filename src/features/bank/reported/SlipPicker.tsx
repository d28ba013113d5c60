import { Button, FileButton, Group, Input, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { toast } from '@/lib/toast';

const TYPES = [
  'application/pdf',
  'image/jpeg',
  'image/png',
  'image/webp',
  'image/heic',
  'image/heif',
];
const MOST_MEGABYTES = 10;

export function SlipPicker({
  slip,
  onChange,
}: {
  slip?: File;
  onChange: (slip: File) => void;
}): ReactElement {
  function choose(file: File | null): void {
    if (!file) return;
    if (!TYPES.includes(file.type))
      toast.error('A slip must be a PDF, or a JPEG, PNG, WebP or HEIC picture.');
    else if (file.size > MOST_MEGABYTES * 1024 * 1024)
      toast.error(`A slip can be at most ${MOST_MEGABYTES} MB.`);
    else if (file.size === 0) toast.error('That file is empty.');
    else onChange(file);
  }
  return (
    <div>
      <Input.Label component="div" size="md">
        The bank’s slip (optional)
      </Input.Label>
      <Group gap="xs">
        <FileButton
          onChange={choose}
          accept={TYPES.join()}
          inputProps={{ 'aria-label': 'The bank’s slip' }}
        >
          {(props) => (
            <Button {...props} variant="default" leftSection={<IconPaperclip size={18} />}>
              {slip ? 'Choose another' : 'Attach'}
            </Button>
          )}
        </FileButton>
        <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {slip?.name ?? `A PDF or a photo, up to ${MOST_MEGABYTES} MB.`}
        </Text>
      </Group>
    </div>
  );
}
