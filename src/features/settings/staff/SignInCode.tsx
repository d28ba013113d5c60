import { Anchor, Group, Modal, Text } from '@mantine/core';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import { paths } from '@/lib/paths';

export interface CodeFor {
  name: string;
  code: string;
}

export function SignInCode({
  shown,
  onClose,
}: {
  shown?: CodeFor;
  onClose: () => void;
}): ReactElement {
  const link = location.origin + paths.phoneSignIn(shown?.code ?? '');
  return (
    <Modal
      opened={shown !== undefined}
      onClose={onClose}
      title={`Sign in ${shown?.name ?? ''}`}
      closeOnClickOutside={false}
    >
      <Text>
        Have them scan this with their phone’s camera. It works once, for 15 minutes, and logs out
        any phone that they used before.
      </Text>
      <Group justify="center" my="sm">
        <QRCodeSVG value={link} size={256} marginSize={4} title="Sign-in code" />
      </Group>
      <Anchor href={link} size="sm" style={{ overflowWrap: 'anywhere' }}>
        {link}
      </Anchor>
    </Modal>
  );
}
