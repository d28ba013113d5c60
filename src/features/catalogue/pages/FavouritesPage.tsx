import type { ReactElement } from 'react';
import { Market } from '../components/Market';

export default function FavouritesPage(): ReactElement {
  return <Market title="Favourites" within={{ only_favourites: true }} />;
}
