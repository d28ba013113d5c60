import type { ComponentProps, ReactElement } from 'react';
import classes from './WeightInput.module.css';

interface Props extends Omit<ComponentProps<'input'>, 'size'> {
  label: string;
  /** As typed, in kilograms. Read it with `parseWeight`, and fill it with `plainWeight`. */
  value: string;
  onType: (value: string) => void;
  /** Typing has ended, by Enter or by leaving the field. */
  onCommit?: () => void;
  invalid?: boolean;
}

/** A field for a weight, which brings up a phone's decimal pad. `className` sizes the whole box. */
export function WeightInput(props: Props): ReactElement {
  const { label, onType, onCommit, invalid, className = '', ...input } = props;
  return (
    <label className={`${classes.box} ${className}`}>
      <input
        aria-label={label}
        aria-invalid={invalid}
        inputMode="decimal"
        autoComplete="off"
        maxLength={12}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={({ currentTarget }) => onType(currentTarget.value)}
        onBlur={onCommit}
        onKeyDown={({ key }) => key === 'Enter' && onCommit?.()}
        {...input}
      />
      <span aria-hidden>kg</span>
    </label>
  );
}
