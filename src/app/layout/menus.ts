import {
  IconBuildingStore,
  IconClipboardList,
  IconFileText,
  IconMapPin,
  IconReceipt,
  IconUser,
  type Icon,
} from '@tabler/icons-react';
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
  applicant: [{ label: 'Application', to: paths.application, icon: IconClipboardList }],
  customer: [{ label: 'Shop', to: paths.market, icon: IconBuildingStore }],
  staff: [
    { label: 'Applications', to: paths.manageApplications, icon: IconClipboardList },
    { label: 'Addresses', to: paths.manageAddresses, icon: IconMapPin },
    { label: 'Market', to: paths.market, icon: IconBuildingStore },
  ],
};

export const INVOICE_MENU: MenuLink[] = [
  { label: 'Orders', to: paths.orders, icon: IconReceipt },
  { label: 'Statement of Accounts', to: paths.statements, icon: IconFileText },
];

export const ACCOUNT_MENU: MenuLink[] = [
  { label: 'Profile', to: paths.profile, icon: IconUser },
  ...INVOICE_MENU,
  { label: 'Addresses', to: paths.addresses, icon: IconMapPin },
];
