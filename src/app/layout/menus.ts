import { IconBuildingStore, IconReceipt, type Icon } from '@tabler/icons-react';
import type { Role } from '@/features/auth';
import { paths } from '@/lib/paths';

export interface MenuLink {
  label: string;
  to: string;
  icon?: Icon;
}

/** Across the top bar, or in the side menu on a small screen. */
export const MAIN_MENU: Record<Role, MenuLink[]> = {
  visitor: [],
  applicant: [],
  customer: [{ label: 'Shop', to: paths.market, icon: IconBuildingStore }],
  staff: [{ label: 'Market', to: paths.market, icon: IconBuildingStore }],
};

export const INVOICE_MENU: MenuLink[] = [{ label: 'Orders', to: paths.orders, icon: IconReceipt }];

export const ACCOUNT_MENU: MenuLink[] = [...INVOICE_MENU];
