import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';

interface Props {
  verb: string;
  subject: string;
  title: string;
  text: string;
  reasonLabel: string;
  submitLabel: string;
  onSubmit: (reason: string) => Promise<unknown>;
}

/** A row's button for something that needs only a reason. */
export function ReasonButton({
  verb,
  subject,
  reasonLabel,
  onSubmit,
  ...dialog
}: Props): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button
        variant="subtle"
        color="red"
        size="compact-sm"
        aria-label={`${verb} ${subject}`}
        onClick={open}
      >
        {verb}
      </Button>
      <FormDialog
        {...dialog}
        opened={opened}
        fields={[{ name: 'reason', label: reasonLabel, maxLength: 280, wide: true }]}
        onSubmit={({ reason }) => onSubmit(String(reason))}
        onClose={close}
      />
    </>
  );
}
