import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ClaimableLine } from '../claim';

interface Props {
  line: Pick<ClaimableLine, 'is_weighed' | 'uom'>;
  label: string;
  value: string;
  error?: string;
  onType: (text: string) => void;
}

export function AmountInput({ line, label, onType, ...input }: Props): ReactElement {
  return (
    <TextInput
      {...input}
      label={`${label} (${line.is_weighed ? 'kg' : line.uom})`}
      inputMode={line.is_weighed ? 'decimal' : 'numeric'}
      autoComplete="off"
      maxLength={12}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}
