import { Anchor, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';

interface Props {
  /** Of the item. */
  name: string;
  note: string;
  /** Typing has ended. */
  onChange: (note: string) => void;
}

/** A line's note for the packer, which is only a link until there is one. */
export function LineNote({ name, note, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [isOpened, setIsOpened] = useState(false);
  if (!note && !isOpened) {
    return (
      <Anchor
        component="button"
        type="button"
        size="sm"
        py={2}
        aria-label={`Add a note for ${name}`}
        onClick={() => setIsOpened(true)}
      >
        Add a note
      </Anchor>
    );
  }
  const commit = (): void =>
    void (typed !== undefined && typed.trim() !== note && onChange(typed.trim()));
  return (
    <TextInput
      size="sm"
      mt={4}
      aria-label={`Note for ${name}`}
      placeholder="For the packer"
      maxLength={200}
      autoFocus={isOpened}
      value={typed ?? note}
      onChange={({ currentTarget }) => {
        setIsOpened(true);
        setTyped(currentTarget.value);
      }}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}
