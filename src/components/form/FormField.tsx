import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { useId, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { Draft } from '@/lib/drafts';
import { STATES } from '@/lib/postcodes';
import { kindOf } from './kinds';
import { PhoneField } from './PhoneField';
import { PostcodeField } from './PostcodeField';
import type { Field } from './sections';

export function FormField({ field, disabled }: { field: Field; disabled?: boolean }): ReactElement {
  const { field: control, fieldState } = useController<Draft>({ name: field.name });
  const listId = useId();
  const props = {
    ...control,
    disabled,
    label: field.optional ? `${field.label} (optional)` : field.label,
    description: field.hint,
    error: fieldState.error?.message,
    'aria-required': !field.optional,
    autoComplete: field.autoComplete ?? 'off',
    inputWrapperOrder: ['label', 'input', 'error', 'description'] as (
      'label' | 'input' | 'error' | 'description'
    )[],
    style: { gridColumn: field.wide ? '1 / -1' : undefined },
  };

  if (field.options) {
    return (
      <NativeSelect
        {...props}
        data={[{ value: '', label: field.placeholder ?? 'Choose…' }, ...field.options]}
      />
    );
  }
  switch (field.kind) {
    case 'phone':
      return <PhoneField {...props} />;
    case 'paragraph':
      return <Textarea {...props} rows={3} />;
    case 'postcode':
      return <PostcodeField {...props} {...kindOf(field).input} />;
    case 'state':
      return (
        <div>
          <TextInput {...props} list={listId} />
          <datalist id={listId}>
            {STATES.map((state) => (
              <option key={state} value={state} />
            ))}
          </datalist>
        </div>
      );
    default:
      return (
        <TextInput
          {...props}
          placeholder={disabled ? undefined : field.placeholder}
          {...kindOf(field).input}
          leftSection={field.kind === 'money' ? 'RM' : undefined}
        />
      );
  }
}
