import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import classes from './BrandLinks.module.css';

const monogram = (name: string): string =>
  name
    .split(/\s+/, 2)
    .map((word) => [...word][0])
    .join('')
    .toUpperCase();

/** Each brand's logo is drawn from its name, so a new brand needs no artwork. */
export function BrandLinks({ brands }: { brands: string[] }): ReactElement {
  return (
    <div className={classes.brands}>
      {brands.map((name) => (
        <Link key={name} to={paths.brand(name)} data-tone={name.length % 2 ? 'turmeric' : 'pandan'}>
          <span aria-hidden className={classes.monogram}>
            {monogram(name)}
          </span>
          {name}
        </Link>
      ))}
    </div>
  );
}
