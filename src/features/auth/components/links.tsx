import { Anchor, Button, type AnchorProps, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useMayOpen } from '../access';

interface Target {
  to: string;
  children: ReactNode;
}

/** A button that is left out for a login that cannot open its page. */
export function ButtonTo(props: ButtonProps & Target): ReactNode {
  return useMayOpen()(props.to) && <Button component={Link} {...props} />;
}

/** A link that is plain text for a login that cannot open its page. */
export function LinkTo(props: AnchorProps & Target): ReactNode {
  return useMayOpen()(props.to) ? <Anchor component={Link} {...props} /> : props.children;
}
