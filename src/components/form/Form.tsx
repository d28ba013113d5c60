import { zodResolver } from '@hookform/resolvers/zod';
import { Alert, SimpleGrid, Stack } from '@mantine/core';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { dropDrafts, keepDraft, readDraft, type Draft } from '@/lib/drafts';
import { ApiError, hasCode } from '@/lib/errors';
import classes from './Form.module.css';
import { FormField } from './FormField';
import { SameAs } from './SameAs';
import { fieldsOf, schemaOf, textsOf, type Answers, type Section } from './sections';

interface Props<Name extends string> {
  sections: Section<Name>[];
  /** The stored row, which the fields start from. */
  saved?: object | null;
  /** Keeps what is typed through Back and reload, until it is saved. */
  draftKey?: string;
  /** The field to blame when the database says that a name is taken. */
  nameField?: Name;
  disabled?: boolean;
  /** Answers false when the user backs out, and rejects when saving fails. */
  onSubmit: (answers: Answers<Name>) => Promise<unknown>;
  onSaved?: () => void;
  /** The buttons. */
  children: ReactNode;
}

export function Form<Name extends string>(props: Props<Name>): ReactElement {
  const { sections, saved, draftKey, nameField, disabled, onSubmit, onSaved, children } = props;
  const form = useForm<Draft, unknown, Answers>({
    resolver: zodResolver(schemaOf(sections)),
    defaultValues: { ...textsOf(sections, saved), ...readDraft(draftKey) },
  });
  const { errors, isSubmitting } = form.formState;

  useEffect(() => {
    if (!draftKey) return;
    return form.subscribe({
      formState: { values: true },
      callback: ({ values }) => keepDraft(draftKey, values),
    });
  }, [form, draftKey]);

  async function submit(answers: Answers): Promise<void> {
    try {
      if ((await onSubmit(answers)) === false) return;
      if (draftKey) dropDrafts(draftKey);
      onSaved?.();
    } catch (error) {
      // The action has shown its own failure.
      if (!(error instanceof ApiError)) throw error;
      if (nameField && hasCode(error, 'name_taken')) {
        form.setError(nameField as string, { message: error.message }, { shouldFocus: true });
      }
    }
  }

  const hasGaps = fieldsOf(sections).some(
    ({ name }) => errors[name] && !form.getValues(name).trim(),
  );
  return (
    <FormProvider {...form}>
      <form
        noValidate
        onSubmit={isSubmitting ? (event) => event.preventDefault() : form.handleSubmit(submit)}
      >
        <Stack gap="xl">
          {sections.map(({ title, fields, sameAs }, index) => (
            <fieldset key={index} className={classes.section}>
              {title && <legend>{title}</legend>}
              {sameAs && <SameAs {...sameAs} />}
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                {fields.map((field) => (
                  <FormField key={field.name} field={field} disabled={disabled} />
                ))}
              </SimpleGrid>
            </fieldset>
          ))}
          {hasGaps && (
            <Alert color="red">
              Please fill out all fields. Only those marked optional may stay empty.
            </Alert>
          )}
          {children}
        </Stack>
      </form>
    </FormProvider>
  );
}
