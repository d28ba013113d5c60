import type { ReactElement, ReactNode } from 'react';
import classes from './WithSidebar.module.css';

interface Props {
  sidebar: ReactNode;
  /** On a small screen the sidebar goes above. */
  sidebarFirst?: boolean;
  /** The sidebar may be taller than the screen, so it does not stay put. */
  scrolls?: boolean;
  children: ReactNode;
}

/** Panels with a summary beside them, or below them on a small screen. */
export function WithSidebar({ sidebar, sidebarFirst, scrolls, children }: Props): ReactElement {
  return (
    <div className={classes.layout}>
      <div>{children}</div>
      <div
        className={classes.sidebar}
        data-first={sidebarFirst || undefined}
        data-scrolls={scrolls}
      >
        {sidebar}
      </div>
    </div>
  );
}
