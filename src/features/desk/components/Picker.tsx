import { Loader, TextInput, type TextInputProps } from '@mantine/core';
import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { explain } from '@/lib/errors';
import type { Picking } from '../draft';
import { STOP } from '../keys';
import type { Offer } from '../queries';
import classes from './Picker.module.css';

interface Props<Option> extends Omit<TextInputProps, 'value' | 'onChange' | 'children'> {
  field: string;
  value: Picking<Option>;
  onChange: (value: Picking<Option>) => void;
  offer: Offer<Option>;
  nameOf: (option: Option) => string;
  /** An option in the list. */
  children: (option: Option) => ReactNode;
  nothing?: string;
  /** The list shows before anything is typed, so that Enter takes its first option. */
  startsOpen?: boolean;
}

const reveal = (option: HTMLElement | null): void => option?.scrollIntoView({ block: 'nearest' });

/**
 * A box to type in and pick from. A pick is a place in the list for what was typed, so one made before
 * that list has arrived is kept and comes out the same.
 */
export function Picker<Option>(props: Props<Option>): ReactElement {
  const { field, value, onChange, offer, nameOf, children, startsOpen, nothing, ...input } = props;
  const { text, chosen, place } = value;
  const { options, isCurrent, error } = offer;
  const id = useId();
  const [marked, setMarked] = useState<number>();
  const isOpen = marked !== undefined && !input.readOnly;
  const within = (index: number): number =>
    Math.max(0, isCurrent ? Math.min(index, options.length - 1) : index);

  const settle = useEffectEvent((at: number) => onChange({ text, chosen: options[within(at)] }));
  useEffect(() => {
    if (place !== undefined && isCurrent) settle(place);
  }, [place, isCurrent]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || (key === 'ArrowUp' && isOpen)) {
      event.preventDefault();
      setMarked(isOpen ? within(marked + (key === 'ArrowUp' ? -1 : 1)) : 0);
    } else if (key === 'Escape') {
      setMarked(undefined);
    } else if (isOpen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) {
      onChange(isCurrent ? { text, chosen: options[within(marked)] } : { text, place: marked });
      setMarked(undefined);
    }
  }

  const isListed = isOpen && options.length > 0;
  const status = error
    ? explain(error).message
    : isCurrent
      ? (nothing ?? 'Nothing matches.')
      : 'Looking…';
  return (
    <div className={classes.picker}>
      <TextInput
        {...input}
        {...STOP}
        data-field={field}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isListed}
        aria-controls={isListed ? id : undefined}
        aria-activedescendant={
          isListed && options[within(marked)] ? `${id}-${within(marked)}` : undefined
        }
        autoComplete="off"
        spellCheck={false}
        maxLength={200}
        value={chosen ? nameOf(chosen) : text}
        rightSection={place !== undefined && <Loader size="xs" />}
        onChange={({ currentTarget }) => {
          onChange({ text: currentTarget.value });
          setMarked(currentTarget.value.trim() || startsOpen ? 0 : undefined);
        }}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          if (!chosen && (text.trim() || startsOpen)) setMarked(place ?? 0);
        }}
        onClick={() => startsOpen && setMarked(0)}
        onBlur={() => setMarked(undefined)}
        onKeyDown={onKeyDown}
      />
      {isOpen && !isListed && (
        <div role="status" className={classes.list}>
          {status}
        </div>
      )}
      {isListed && (
        <div
          id={id}
          role="listbox"
          aria-label="Suggestions"
          aria-busy={!isCurrent}
          className={classes.list}
          // A click must not take the focus, which would close the list under it.
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, index) => (
            <div
              key={index}
              id={`${id}-${index}`}
              ref={index === within(marked) ? reveal : undefined}
              role="option"
              aria-selected={index === within(marked)}
              onClick={() => {
                onChange({ text, chosen: option });
                setMarked(undefined);
              }}
            >
              {children(option)}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
