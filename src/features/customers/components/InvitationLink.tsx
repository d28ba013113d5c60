import { Button, CopyButton, Group, Modal, Text, TextInput } from '@mantine/core';
import { IconBrandWhatsapp, IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useShopSettings } from '@/features/settings';
import { paths } from '@/lib/paths';

interface Props {
  token: string | undefined;
  businessName: string;
  onClose: () => void;
}

export function InvitationLink({ token, businessName, onClose }: Props): ReactElement {
  const shopName = useShopSettings().data?.company_name ?? 'us';
  const link = token ? location.origin + paths.invitation(token) : '';
  const message = `Order from ${shopName} online for ${businessName}, and see and pay your invoices. This link works once, for 7 days: ${link}`;
  return (
    <Modal
      opened={token !== undefined}
      onClose={onClose}
      title="Send this link"
      size="lg"
      closeOnClickOutside={false}
    >
      <Text mb="md">
        Whoever opens it first can order for {businessName} and see its invoices, so send it to one
        person only. It is not shown again.
      </Text>
      <TextInput
        label="Invitation link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Group mt="md" gap="sm">
        <Button
          component="a"
          href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
          leftSection={<IconBrandWhatsapp size={18} />}
        >
          Send on WhatsApp
        </Button>
        <CopyButton value={link}>
          {({ copied, copy }) => (
            <Button variant="default" leftSection={<IconCopy size={18} />} onClick={copy}>
              {copied ? 'Copied' : 'Copy the link'}
            </Button>
          )}
        </CopyButton>
      </Group>
    </Modal>
  );
}
