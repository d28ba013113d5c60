import { Button, Modal, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Form } from './Form';
import { FormActions } from './FormActions';
import type { Answers, Field } from './sections';

interface Props {
  opened: boolean;
  title: string;
  text: string;
  fields: Field[];
  saved?: object | null;
  /** The field to blame when the database says that a name is taken. */
  nameField?: string;
  submitLabel: string;
  onSubmit: (answers: Answers) => Promise<unknown>;
  onClose: () => void;
}

export function FormDialog({
  opened,
  title,
  text,
  fields,
  saved,
  nameField,
  submitLabel,
  onSubmit,
  onClose,
}: Props): ReactElement {
  return (
    <Modal opened={opened} onClose={onClose} title={title} size="lg" closeOnClickOutside={false}>
      <Text mb="md">{text}</Text>
      <Form
        sections={[{ fields }]}
        saved={saved}
        nameField={nameField}
        onSubmit={onSubmit}
        onSaved={onClose}
      >
        <FormActions submitLabel={submitLabel}>
          <Button variant="default" size="md" onClick={onClose}>
            Cancel
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}
