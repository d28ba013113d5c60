import type { ReactElement } from 'react';
import { ConfirmDialog } from '../ConfirmDialog';

interface Props {
  opened: boolean;
  onDiscard: () => void;
  onKeep: () => void;
}

export function DiscardDialog({ opened, onDiscard, onKeep }: Props): ReactElement {
  return (
    <ConfirmDialog
      opened={opened}
      title="Leave without saving?"
      confirmLabel="Discard and leave"
      cancelLabel="Keep editing"
      isDestructive
      onConfirm={onDiscard}
      onCancel={onKeep}
    >
      What you have typed has not been saved.
    </ConfirmDialog>
  );
}
