import { createStore, useStore } from '@mantine/store';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ConfirmDialog } from './ConfirmDialog';

interface Question {
  title: string;
  text: ReactNode;
  confirmLabel: string;
  isDestructive?: boolean;
}

const open = createStore<{ question?: Question; resolve?: (isYes: boolean) => void }>({});

function answer(isYes: boolean): void {
  open.getState().resolve?.(isYes);
  open.setState({});
}

export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => open.setState({ question, resolve }));
}

/** Shows what `confirm` asks. Render it once, within the router. Leaving the page answers no. */
export function Confirmations(): ReactElement {
  const { question } = useStore(open);
  const { pathname } = useLocation();
  useEffect(() => () => answer(false), [pathname]);
  return (
    <ConfirmDialog
      opened={question !== undefined}
      title={question?.title ?? ''}
      confirmLabel={question?.confirmLabel ?? ''}
      isDestructive={question?.isDestructive}
      onConfirm={() => answer(true)}
      onCancel={() => answer(false)}
    >
      {question?.text}
    </ConfirmDialog>
  );
}
