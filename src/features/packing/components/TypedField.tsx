import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useLeaveGuard } from '@/lib/use-leave-guard';

interface Props extends Omit<TextInputProps, 'value'> {
  value: string;
  /** Takes what was typed, or answers what is wrong with it. */
  onCommit: (text: string) => string | void;
}

/** Hands over its text on Enter or on leaving, and keeps text that is refused. */
export function TypedField({ value, onCommit, ...input }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  useLeaveGuard(() => typed !== undefined);

  function commit(): void {
    if (typed === undefined) return;
    const fault = onCommit(typed.trim()) ?? undefined;
    setError(fault);
    if (!fault) setTyped(undefined);
  }

  return (
    <TextInput
      size="lg"
      autoComplete="off"
      {...input}
      value={typed ?? value}
      error={error}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}
