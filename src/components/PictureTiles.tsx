import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import classes from './PictureTiles.module.css';

export interface Tile {
  label: string;
  /** The name of a file in public/images/foods. */
  picture: string;
  to: string;
}

export function PictureTiles({ tiles }: { tiles: Tile[] }): ReactElement {
  return (
    <div className={classes.tiles}>
      {tiles.map(({ label, picture, to }) => (
        <Link key={label} to={to}>
          <img
            src={`/images/foods/${picture}.webp`}
            alt=""
            width={600}
            height={600}
            loading="lazy"
          />
          <span>{label}</span>
        </Link>
      ))}
    </div>
  );
}
