import { TextInput, type TextInputProps } from '@mantine/core';
import { useRef, useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Draft } from '@/lib/drafts';
import { placeOfPostcode } from '@/lib/postcodes';
import { isInMalaysia } from './kinds';

/** Fills in a city and a state that are empty, or that only came from the postcode before. */
export function PostcodeField(
  props: TextInputProps & { name: string; value: string },
): ReactElement {
  const { getValues, setValue, formState } = useFormContext<Draft>();
  const [firstPostcode] = useState(props.value);
  const suggested = useRef<Draft>(undefined);

  async function fillPlace(postcode: string): Promise<void> {
    const place = isInMalaysia(getValues()) && (await placeOfPostcode(postcode.trim()));
    if (!place) return;
    const firstPlace = await placeOfPostcode(firstPostcode);
    const filled = (suggested.current ??= { ...firstPlace });
    for (const [name, value] of Object.entries(place)) {
      const text = getValues(name);
      if (text.trim() && text !== filled[name]) continue;
      filled[name] = value;
      setValue(name, value, { shouldValidate: formState.isSubmitted });
    }
  }

  return (
    <TextInput {...props} onInput={({ currentTarget }) => void fillPlace(currentTarget.value)} />
  );
}
