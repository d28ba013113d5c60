import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { InputProps } from '@/components/form/sections';
import { mainShadeOf } from '@/lib/brand-colour';

/** A colour, typed or picked. It says so when another shade has to stand in for it. */
export function ColourInput(props: InputProps): ReactElement {
  const chosen = props.value.trim().toLowerCase().replace(/^#?/, '#');
  const isColour = /^#[\da-f]{6}$/.test(chosen);
  const used = mainShadeOf(chosen);
  const picker = (
    <input
      type="color"
      aria-label="Pick a colour"
      value={isColour ? chosen : used}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
      style={{ width: 30, height: 30, padding: 0, border: 0, background: 'none' }}
    />
  );
  const darkened = (
    <>
      For enough contrast, text and buttons use <b style={{ color: used }}>{used}</b>.
    </>
  );
  return (
    <TextInput
      {...props}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
      description={isColour && used !== chosen ? darkened : props.description}
      leftSection={picker}
      leftSectionPointerEvents="all"
    />
  );
}
