import { Radio, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './Choice.module.css';

interface Props {
  value: string;
  label: string;
  aside?: ReactNode;
  disabled?: boolean;
  /** A description under the label. */
  children?: ReactNode;
}

/** One option of a Radio.Group, as a card. */
export function Choice({ value, label, aside, disabled, children }: Props): ReactElement {
  return (
    <label className={classes.choice}>
      <Radio value={value} disabled={disabled} mt={2} />
      <span className={classes.text}>
        <span className={classes.heading}>
          <span>{label}</span> {aside}
        </span>{' '}
        {children && (
          <Text span size="sm" c="dimmed">
            {children}
          </Text>
        )}
      </span>
    </label>
  );
}
