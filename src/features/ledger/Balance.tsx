import type { ReactElement } from 'react';
import { Money } from '@/components/Money';

/** A balance prints without a sign, and says so when the shop owes it. */
export function Balance({ sen }: { sen: number }): ReactElement {
  return (
    <>
      <Money sen={Math.abs(sen)} />
      {sen < 0 && ' in credit'}
    </>
  );
}
