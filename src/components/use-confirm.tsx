import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

interface Question {
  title: string;
  text: ReactNode;
  confirmLabel: string;
  isDestructive?: boolean;
}

export interface Confirmation {
  confirm: (question: Question) => Promise<boolean>;
  /** Render this once, anywhere. */
  dialog: ReactNode;
}

export function useConfirm(): Confirmation {
  const [asked, setAsked] = useState<Question & { resolve: (isYes: boolean) => void }>();

  function answer(isYes: boolean): void {
    asked?.resolve(isYes);
    setAsked(undefined);
  }

  return {
    confirm: (question) => new Promise((resolve) => setAsked({ ...question, resolve })),
    dialog: (
      <ConfirmDialog
        opened={asked !== undefined}
        title={asked?.title ?? ''}
        confirmLabel={asked?.confirmLabel ?? ''}
        isDestructive={asked?.isDestructive}
        onConfirm={() => answer(true)}
        onCancel={() => answer(false)}
      >
        {asked?.text}
      </ConfirmDialog>
    ),
  };
}
