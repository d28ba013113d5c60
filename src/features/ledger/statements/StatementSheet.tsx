import type { ReactElement } from 'react';
import { SheetView } from '@/components/SheetView';
import { useOrderPath } from '@/features/orders';
import { useShopSettings } from '@/features/settings';
import { statementSheet } from '@sheets/statement-sheet';
import type { AddressedStatement } from './queries';

export function StatementSheet({ statement }: { statement: AddressedStatement }): ReactElement {
  const { data: settings } = useShopSettings();
  const shop = { ...settings, name: settings?.company_name };
  return <SheetView sheet={statementSheet({ ...statement, shop })} orderPath={useOrderPath()} />;
}
