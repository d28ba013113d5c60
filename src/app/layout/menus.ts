import {
  IconBuildingBank,
  IconBuildingStore,
  IconCash,
  IconCategory,
  IconCreditCard,
  IconFileExport,
  IconHistory,
  IconInbox,
  IconLayoutDashboard,
  IconPackage,
  IconPhone,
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
import { mayOpen, type Profile, type Role } from '@/features/auth';
import { paths } from '@/lib/paths';
import { storefront } from '@/lib/storefront';

export interface MenuLink {
  label: string;
  to: string;
  icon?: Icon;
  /** It is left out until the shop has written this page. */
  page?: string;
}

export const COMPANY_MENU: MenuLink[] = [
  { label: 'About us', to: paths.about, page: 'about' },
  { label: 'Catalogue', to: paths.catalogue, page: 'catalogue' },
  { label: 'Contact', to: paths.contact, page: 'contact' },
];

export const POLICY_MENU: MenuLink[] = [
  { label: 'Returns and refunds', to: paths.returnsPolicy, page: 'returns' },
  { label: 'Shipping and fulfilment', to: paths.shippingPolicy, page: 'shipping' },
  { label: 'Privacy policy', to: paths.privacyPolicy, page: 'privacy' },
  { label: 'Terms of use', to: paths.termsOfUse, page: 'terms' },
];

/** Across the top bar, or in the side menu on a small screen. */
const MAIN_MENU: Record<Role, MenuLink[]> = {
  visitor: [{ label: 'Home', to: paths.root }, ...COMPANY_MENU],
  applicant: [{ label: 'Application', to: paths.application, icon: IconClipboardList }],
  customer: [
    { label: 'Discover', to: paths.discover, icon: IconSparkles },
    { label: 'Shop', to: paths.market, icon: IconBuildingStore },
    { label: 'Categories', to: paths.categories, icon: IconCategory, page: 'categories' },
    { label: 'Brands', to: paths.brands, icon: IconTags },
    { label: 'Order guide', to: paths.orderGuide, icon: IconListCheck },
  ],
  staff: [
    { label: 'Dashboard', to: paths.dashboard, icon: IconLayoutDashboard },
    { label: 'Inbox', to: paths.inbox(), icon: IconInbox, page: 'inbox' },
    { label: 'Desk', to: paths.desk, icon: IconPhone },
    { label: 'Orders', to: paths.manageOrders, icon: IconTruckDelivery },
    { label: 'Packing', to: paths.packing(), icon: IconScale },
    { label: 'Customers', to: paths.customers, icon: IconUsers },
    { label: 'Receivables', to: paths.receivables, icon: IconCash },
    { label: 'Products', to: paths.manageProducts, icon: IconPackage },
    { label: 'Applications', to: paths.manageApplications, icon: IconClipboardList },
    { label: 'Addresses', to: paths.manageAddresses, icon: IconMapPin },
  ],
};

const DELIVERIES = { label: 'Deliveries', to: paths.deliveries, icon: IconTruckDelivery };

export const usable = (menu: MenuLink[], profile: Profile | null): MenuLink[] =>
  menu.filter(
    ({ to, page }) => mayOpen(profile, to) && (!page || storefront.getState().pages.includes(page)),
  );

export const mainMenu = (role: Role, profile: Profile | null): MenuLink[] =>
  usable(MAIN_MENU[role], profile).concat(profile?.roles.includes('driver') ? DELIVERIES : []);

export const INVOICE_MENU: MenuLink[] = [
  { label: 'Orders', to: paths.orders, icon: IconReceipt },
  { label: 'Statement of Accounts', to: paths.statements, icon: IconFileText },
];

export const OFFICE_MENU: MenuLink[] = [
  { label: 'Market', to: paths.market, icon: IconBuildingStore },
  { label: 'Delivery board', to: paths.board(), icon: IconTruckDelivery },
  { label: 'Standing orders', to: paths.allStandingOrders, icon: IconHistory },
  { label: 'Prices', to: paths.prices(), icon: IconTags },
  { label: 'Stock', to: paths.stock(), icon: IconPackage },
  { label: 'Claims', to: paths.claims, icon: IconReceipt },
  { label: 'Bank', to: paths.bank(), icon: IconBuildingBank },
  { label: 'Collections', to: paths.collections, icon: IconPhone },
  { label: 'Online payments', to: paths.onlinePayments(), icon: IconCreditCard },
  { label: 'Payment alerts', to: paths.paymentAlerts, icon: IconCreditCard },
  { label: 'Accounting export', to: paths.accountingExport, icon: IconFileExport },
  { label: 'Settings', to: paths.settings(), icon: IconSettings },
  { label: 'Audit trail', to: paths.auditTrail, icon: IconHistory },
];

export const ACCOUNT_MENU: MenuLink[] = [
  { label: 'Profile', to: paths.profile, icon: IconUser },
  ...INVOICE_MENU,
  { label: 'Standing orders', to: paths.standingOrders, icon: IconHistory },
  { label: 'Favourites', to: paths.favourites, icon: IconHeart },
  { label: 'Addresses', to: paths.addresses, icon: IconMapPin },
  { label: 'Colleagues', to: paths.colleagues, icon: IconUsers },
];
