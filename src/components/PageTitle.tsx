import type { ReactElement } from 'react';

/** React lifts the element into the document's head. */
export function PageTitle({ children }: { children: string }): ReactElement {
  return <title>{`${children} · Bekal`}</title>;
}
