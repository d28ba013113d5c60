import type { ReactElement } from 'react';
import { formatMoney } from '@/lib/money';

export function Money({ sen }: { sen: number | null | undefined }): ReactElement {
  return (
    <span style={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }}>
      {formatMoney(sen)}
    </span>
  );
}
