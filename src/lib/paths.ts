const segment = encodeURIComponent;

export const paths = {
  root: '/',
  about: '/about-us',
  catalogue: '/catalogue',
  contact: '/contact',
  returnsPolicy: '/return-and-refund-policy',
  shippingPolicy: '/shipping-and-fulfilment-policy',
  privacyPolicy: '/privacy-policy',
  termsOfUse: '/terms-of-use',

  login: '/login',
  signup: '/signup',
  forgotPassword: '/forgot-password',
  updatePassword: '/profile/update-password',

  home: '/home',
  market: '/market',
  search: (query: string) => (query ? `/market?q=${segment(query)}` : '/market'),
  discover: '/discover',
  favourites: '/favourites',
  categories: '/categories',
  category: (keyword: string) =>
    `/categories/${segment(keyword.toLowerCase().replaceAll(' ', '-'))}`,
  brands: '/brands',
  brand: (name: string) => `/brands/${segment(name)}`,
  product: (code: string) => `/market/${segment(code)}`,
  cart: '/cart',
  checkout: '/checkout',
  orders: '/orders',
  order: (orderNumber: number) => `/orders/${orderNumber}`,
  invoice: (orderNumber: number) => `/print-invoice/${orderNumber}`,
  /** With these orders already selected. */
  outstandingOrders: (selected: number[] = []) =>
    `/orders/outstanding${selected.length ? '?pay=' : ''}${selected.join('&pay=')}`,
  payment: (paymentId: string) => `/payments/${segment(paymentId)}`,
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
