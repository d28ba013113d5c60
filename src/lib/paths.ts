const segment = encodeURIComponent;

export const paths = {
  root: '/',
  login: '/login',
  signup: '/signup',
  forgotPassword: '/forgot-password',
  updatePassword: '/profile/update-password',

  home: '/home',
  market: '/market',
  product: (code: string) => `/market/${segment(code)}`,
  cart: '/cart',
  checkout: '/checkout',
  orders: '/orders',
  order: (orderNumber: number) => `/orders/${orderNumber}`,
  invoice: (orderNumber: number) => `/print-invoice/${orderNumber}`,
  /** With these orders already selected. */
  outstandingOrders: (selected: number[] = []) =>
    `/orders/outstanding${selected.length ? '?pay=' : ''}${selected.join('&pay=')}`,
  statements: '/statement-of-accounts',
  statement: (month: number, year: number) => `/statement-of-accounts/${month}-${year}`,
  profile: '/profile',
  editProfile: '/profile/edit',
  addresses: '/addresses',
  addAddress: '/addresses/add',
  editAddress: (id: string) => `/addresses/edit/${id}`,

  application: '/application',
  applicationIntroduction: '/application/introduction',
  applicationStep: (category: string, step: string) => `/application/${category}/${step}`,
  applicationPending: '/application/pending-approval',
  applicationRejected: '/application/rejected',
  applicationHome: '/application/home',

  dashboard: '/admin/dashboard',
  manageApplications: '/admin/manage-applications',
  manageApplication: (userId: string) => `/admin/manage-applications/${userId}`,
  manageAddresses: '/admin/manage-addresses',
  manageAddressesOf: (customerId: string) => `/admin/manage-addresses/${customerId}`,
} as const;
