import type { ReactElement, ReactNode } from 'react';
import classes from './Split.module.css';

interface Props {
  picture: string;
  alt: string;
  children: ReactNode;
}

/** Words on deep green beside a picture, to open a page. */
export function Split({ picture, alt, children }: Props): ReactElement {
  return (
    <section className={classes.split}>
      <div>{children}</div>
      <img src={picture} alt={alt} fetchPriority="high" />
    </section>
  );
}
