import type { ReactElement } from 'react';
import { Market } from '../components/Market';

export default function MarketPage(): ReactElement {
  return <Market title="Market" />;
}
