import type { ReactElement } from 'react';
import { ConfirmDialog } from '../ConfirmDialog';

interface Props {
  opened: boolean;
  closeOnEscape?: boolean;
  onDiscard: () => void;
  onKeep: () => void;
}

export function DiscardDialog({ onDiscard, onKeep, ...dialog }: Props): ReactElement {
  return (
    <ConfirmDialog
      {...dialog}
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
