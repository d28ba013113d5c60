import {
  IconBuildingStore,
  IconCash,
  IconCategory,
  IconCreditCard,
  IconFileExport,
  IconHistory,
  IconLayoutDashboard,
  IconPackage,
  IconScale,
  IconSettings,
  IconTruckDelivery,
  IconClipboardList,
  IconHeart,
  IconSparkles,
  IconTags,
  IconFileText,
  IconListCheck,
  IconMapPin,
  IconReceipt,
  IconUser,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import type { Role } from '@/features/auth';
import { paths } from '@/lib/paths';

export interface MenuLink {
  label: string;
  to: string;
  icon?: Icon;
}

export const COMPANY_MENU: MenuLink[] = [
  { label: 'About us', to: paths.about },
  { label: 'Catalogue', to: paths.catalogue },
  { label: 'Contact', to: paths.contact },
];

export const POLICY_MENU: MenuLink[] = [
  { label: 'Returns and refunds', to: paths.returnsPolicy },
  { label: 'Shipping and fulfilment', to: paths.shippingPolicy },
  { label: 'Privacy policy', to: paths.privacyPolicy },
  { label: 'Terms of use', to: paths.termsOfUse },
];

/** Across the top bar, or in the side menu on a small screen. */
export const MAIN_MENU: Record<Role, MenuLink[]> = {
  visitor: [{ label: 'Home', to: paths.root }, ...COMPANY_MENU],
  applicant: [{ label: 'Application', to: paths.application, icon: IconClipboardList }],
  customer: [
    { label: 'Discover', to: paths.discover, icon: IconSparkles },
    { label: 'Shop', to: paths.market, icon: IconBuildingStore },
    { label: 'Categories', to: paths.categories, icon: IconCategory },
    { label: 'Brands', to: paths.brands, icon: IconTags },
    { label: 'Order guide', to: paths.orderGuide, icon: IconListCheck },
  ],
  staff: [
    { label: 'Dashboard', to: paths.dashboard, icon: IconLayoutDashboard },
    { label: 'Orders', to: paths.manageOrders, icon: IconTruckDelivery },
    { label: 'Packing', to: paths.packing(), icon: IconScale },
    { label: 'Customers', to: paths.customers, icon: IconUsers },
    { label: 'Receivables', to: paths.receivables, icon: IconCash },
    { label: 'Products', to: paths.manageProducts, icon: IconPackage },
    { label: 'Applications', to: paths.manageApplications, icon: IconClipboardList },
    { label: 'Addresses', to: paths.manageAddresses, icon: IconMapPin },
  ],
};

export const INVOICE_MENU: MenuLink[] = [
  { label: 'Orders', to: paths.orders, icon: IconReceipt },
  { label: 'Statement of Accounts', to: paths.statements, icon: IconFileText },
];

export const OFFICE_MENU: MenuLink[] = [
  { label: 'Market', to: paths.market, icon: IconBuildingStore },
  { label: 'Payment alerts', to: paths.paymentAlerts, icon: IconCreditCard },
  { label: 'Accounting export', to: paths.accountingExport, icon: IconFileExport },
  { label: 'Settings', to: paths.settings(), icon: IconSettings },
  { label: 'Audit trail', to: paths.auditTrail, icon: IconHistory },
];

export const ACCOUNT_MENU: MenuLink[] = [
  { label: 'Profile', to: paths.profile, icon: IconUser },
  ...INVOICE_MENU,
  { label: 'Favourites', to: paths.favourites, icon: IconHeart },
  { label: 'Addresses', to: paths.addresses, icon: IconMapPin },
];
