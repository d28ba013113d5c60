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

  application: '/application',
  dashboard: '/admin/dashboard',
} as const;
