// Every route, its heading, and the roles that are shown it. Any other role must end at its own
// start. `:name` is filled in from the scene that routes.spec.ts sets.

export const START = {
  visitor: '/login',
  applicant: '/application/introduction',
  drafting: '/application/horeca/review',
  pending: '/application/pending-approval',
  rejected: '/application/rejected',
  customer: '/home',
  staff: '/admin/dashboard',
};

const EVERYONE = Object.keys(START);
const SIGNED_IN = EVERYONE.slice(1);
const VISITOR = ['visitor'];
const CUSTOMER = ['customer'];
const STAFF = ['staff'];
const APPLYING = ['applicant', 'drafting'];

/** Within /application, an approved customer is sent to a page of its own. */
const application = (shownTo, heading, more = {}) => ({
  shownTo,
  heading,
  sentTo: { customer: '/application/home', drafting: START.applicant },
  ...more,
});

const WIZARD_STEPS = {
  'business-registration': 'Business Registration',
  'business-registration-upload-forms': 'Business Documents',
  'banking-details': 'Banking Details',
  'billing-information': 'Billing Information',
  'reference-information': 'Reference Information',
  'outlet-information': 'Outlet Information',
  'terms-and-conditions': 'Terms and Conditions',
  'data-protection': 'Data Protection',
  declaration: 'Declaration',
  review: 'Review',
};

export const ROUTES = {
  '/': { shownTo: VISITOR, heading: /^Malaysian favourites/ },
  '/about-us': { shownTo: EVERYONE, heading: 'About us' },
  '/catalogue': { shownTo: EVERYONE, heading: 'Catalogue' },
  '/contact': { shownTo: EVERYONE, heading: 'Contact' },
  '/return-and-refund-policy': { shownTo: EVERYONE, heading: 'Return and Refund Policy' },
  '/shipping-and-fulfilment-policy': {
    shownTo: EVERYONE,
    heading: 'Shipping and Fulfilment Policy',
  },
  '/privacy-policy': { shownTo: EVERYONE, heading: 'Privacy Policy' },
  '/terms-of-use': { shownTo: EVERYONE, heading: 'Terms of Use' },
  '/invite/:token': { shownTo: EVERYONE, heading: 'There is no such invitation' },
  '/phone/:code': { shownTo: EVERYONE, heading: 'Sign in on this phone' },
  '/verify': { shownTo: EVERYONE, heading: 'This link is not complete' },
  '/playground': { shownTo: EVERYONE, heading: 'Nothing found' },
  '/login': { shownTo: VISITOR, heading: 'Log in' },
  '/sign-in': { shownTo: [] },
  '/signup': { shownTo: VISITOR, heading: 'Sign up' },
  '/forgot-password': { shownTo: VISITOR, heading: 'Forgot password' },
  '/profile/update-password': { shownTo: SIGNED_IN, heading: 'Choose a new password' },

  '/home': { shownTo: CUSTOMER, heading: /^Welcome/ },
  '/discover': { shownTo: CUSTOMER, heading: 'Discover' },
  '/market': { shownTo: ['customer', 'staff'], heading: 'Market' },
  '/market/:code': { shownTo: CUSTOMER, heading: 'Karipap Ayam Kentang' },
  '/favourites': { shownTo: CUSTOMER, heading: 'Favourites' },
  '/categories': { shownTo: CUSTOMER, heading: 'Categories' },
  '/categories/:category': { shownTo: CUSTOMER, heading: 'Curry Puff' },
  '/brands': { shownTo: CUSTOMER, heading: 'Brands' },
  '/brands/:brand': { shownTo: CUSTOMER, heading: 'Dapur Pandan' },
  '/order-guide': {
    shownTo: CUSTOMER,
    heading: 'Order guide',
    example: '/order-guide?outlet=pick-up',
  },
  '/standing-orders/:id?/:part?': {
    shownTo: CUSTOMER,
    heading: 'New standing order',
    example: '/standing-orders/new',
  },
  '/quick-order': { shownTo: CUSTOMER, heading: 'Quick order' },
  '/cart': { shownTo: CUSTOMER, heading: 'Review your items' },
  '/checkout': { shownTo: CUSTOMER, heading: 'Proceed to payment' },
  '/orders': { shownTo: CUSTOMER, heading: 'All your orders' },
  '/orders/outstanding': { shownTo: CUSTOMER, heading: 'Outstanding Orders' },
  '/orders/outstanding/paid': { shownTo: CUSTOMER, heading: 'I have paid' },
  '/orders/:orderNumber': { shownTo: CUSTOMER, heading: /^Order #IVP/ },
  '/orders/:orderNumber/claim': { shownTo: CUSTOMER, heading: 'Report a problem' },
  '/orders/:orderNumber/change': { shownTo: CUSTOMER, heading: /^Change order #IVP/ },
  '/print-invoice/:orderNumber': {
    shownTo: SIGNED_IN,
    heading: (role) =>
      ['customer', 'staff'].includes(role) ? 'Invoice' : 'Not available at the moment',
  },
  '/print-proof/:orderNumber': { shownTo: SIGNED_IN, heading: 'No proof of delivery' },
  '/print-credit-note/:entryId': {
    shownTo: SIGNED_IN,
    heading: (role) =>
      ['customer', 'staff'].includes(role) ? 'Credit Note' : 'Not available at the moment',
  },
  '/payments/:paymentId': {
    shownTo: SIGNED_IN,
    heading: (role) =>
      ['customer', 'staff'].includes(role) ? 'No result yet' : 'Payment not found',
  },
  '/statement-of-accounts': { shownTo: CUSTOMER, heading: 'Statement of Accounts' },
  '/statement-of-accounts/:month': { shownTo: CUSTOMER, heading: 'Statement of Accounts' },
  '/approvals/:id': { shownTo: CUSTOMER, heading: 'Order for approval', example: '/approvals/0' },
  '/colleagues': { shownTo: CUSTOMER, heading: 'Colleagues' },
  '/profile': { shownTo: CUSTOMER, heading: 'Profile' },
  '/profile/edit': { shownTo: CUSTOMER, heading: 'Edit Profile' },
  '/addresses': { shownTo: CUSTOMER, heading: 'Manage Addresses' },
  '/addresses/add': { shownTo: CUSTOMER, heading: 'Add Address' },
  '/addresses/edit/:addressId': { shownTo: CUSTOMER, heading: 'Edit Address' },

  '/application': { shownTo: [], sentTo: { customer: '/application/home' } },
  '/application/introduction': application(APPLYING, 'Registration'),
  '/application/:category/:step': application([], undefined, {
    example: '/application/retail/review',
  }),
  ...Object.fromEntries(
    Object.entries(WIZARD_STEPS).map(([slug, heading]) => [
      `/application/horeca/${slug}`,
      application(['drafting'], heading),
    ]),
  ),
  '/application/pending-approval': application(['pending'], 'Application received'),
  '/application/rejected': application(['rejected'], "We're Sorry"),
  '/application/home': application(CUSTOMER, 'Your trade account is approved'),

  '/admin/dashboard': { shownTo: STAFF, heading: 'Dashboard' },
  '/admin/manage-products': { shownTo: STAFF, heading: 'Manage Products' },
  '/admin/manage-products/:code': { shownTo: STAFF, heading: 'Karipap Ayam Kentang' },
  '/admin/new-product': { shownTo: STAFF, heading: 'New product' },
  '/admin/import-prices': { shownTo: STAFF, heading: 'Import Prices' },
  '/admin/prices/:section?': { shownTo: STAFF, heading: 'Prices', example: '/admin/prices' },
  '/admin/bank/:section?': { shownTo: STAFF, heading: 'Bank', example: '/admin/bank' },
  '/admin/stock/:section?': { shownTo: STAFF, heading: 'Stock', example: '/admin/stock' },
  '/admin/settings/:section?/:part?': {
    shownTo: STAFF,
    heading: 'Settings',
    example: '/admin/settings',
  },
  '/admin/audit-trail': { shownTo: STAFF, heading: 'Audit trail' },
  '/admin/orders': { shownTo: STAFF, heading: 'Orders' },
  '/admin/orders/:orderNumber': { shownTo: STAFF, heading: /^Order #IVP/ },
  '/admin/orders/:orderNumber/change': { shownTo: STAFF, heading: /^Change order #IVP/ },
  '/admin/packing': { shownTo: STAFF, heading: 'Packing' },
  '/admin/packing/products': { shownTo: STAFF, heading: 'Packing by product' },
  '/admin/packing/sheet': { shownTo: STAFF, heading: 'Weighing Sheet' },
  '/admin/packing/:orderNumber': {
    shownTo: STAFF,
    heading: 'There is no such order to pack',
    example: '/admin/packing/0',
  },
  '/admin/batches': { shownTo: STAFF, heading: 'Who received this batch?' },
  '/admin/deliveries': { shownTo: STAFF, heading: 'Deliveries' },
  '/admin/board': { shownTo: STAFF, heading: 'Delivery board' },
  '/admin/board/:runId/:sheet': {
    shownTo: STAFF,
    heading: 'Run not found',
    example: '/admin/board/0/loading-sheet',
  },
  '/admin/standing-orders/:id?/:part?': {
    shownTo: STAFF,
    heading: 'Standing orders',
    example: '/admin/standing-orders',
  },
  '/admin/zones': { shownTo: STAFF, heading: 'Delivery zones' },
  '/admin/stop-conflicts': { shownTo: STAFF, heading: 'Stops in conflict' },
  '/admin/takings': { shownTo: STAFF, heading: 'All takings' },
  '/admin/runs/:runId/takings': {
    shownTo: STAFF,
    heading: 'Takings',
    example: '/admin/runs/1/takings',
  },
  '/admin/pick-list': { shownTo: STAFF, heading: 'Pick List' },
  '/admin/delivery-notes': {
    shownTo: STAFF,
    heading: 'Delivery notes',
    example: '/admin/delivery-notes?order=1&order=2',
  },
  '/admin/print-invoices': {
    shownTo: STAFF,
    heading: 'Invoices',
    example: '/admin/print-invoices?order=1&order=2',
  },
  '/admin/customers': { shownTo: STAFF, heading: 'Customers' },
  '/admin/customers/:customerId/:section?': {
    shownTo: STAFF,
    heading: /^Restoran/,
    example: '/admin/customers/:restaurantId/terms',
  },
  '/admin/new-customer': { shownTo: STAFF, heading: 'New customer' },
  '/admin/import-customers': { shownTo: STAFF, heading: 'Import customers' },
  '/admin/import-sales': { shownTo: STAFF, heading: 'Import past sales' },
  '/admin/unread-words': { shownTo: STAFF, heading: 'Unread words' },
  '/admin/import-pictures': { shownTo: STAFF, heading: 'Import pictures' },
  '/admin/invitations': { shownTo: STAFF, heading: 'Invite customers' },
  '/admin/import-invoices': { shownTo: STAFF, heading: 'Import open invoices' },
  '/admin/desk': { shownTo: STAFF, heading: 'Order desk' },
  '/admin/desk/inbox/:draftId': {
    shownTo: STAFF,
    heading: 'Mend a draft',
    example: '/admin/desk/inbox/none',
  },
  '/admin/inbox/:section?': { shownTo: STAFF, heading: 'Inbox', example: '/admin/inbox' },
  '/admin/held-orders': { shownTo: STAFF, heading: 'Held orders' },
  '/admin/order-for/:customerId': {
    shownTo: STAFF,
    heading: 'Order desk',
    endsAt: '/admin/desk',
    example: '/admin/order-for/:restaurantId',
  },
  '/admin/receivables': { shownTo: STAFF, heading: 'Receivables' },
  '/admin/claims': { shownTo: STAFF, heading: 'Claims' },
  '/admin/claims/:claimId': { shownTo: STAFF, heading: 'Claim', example: '/admin/claims/0' },
  '/admin/orders/:orderNumber/claim': { shownTo: STAFF, heading: 'Record a claim' },
  '/admin/collections': { shownTo: STAFF, heading: 'Collections' },
  '/admin/ageing': { shownTo: STAFF, heading: 'Ageing report' },
  '/admin/statements': { shownTo: STAFF, heading: 'Statements' },
  '/admin/print-statements': { shownTo: STAFF, heading: /^Statements for/ },
  '/admin/online-payments': { shownTo: STAFF, heading: 'Online payments' },
  '/admin/receivables/:customerId': {
    shownTo: STAFF,
    heading: /^Restoran/,
    example: '/admin/receivables/:restaurantId',
  },
  '/admin/receivables/:customerId/:month': {
    shownTo: STAFF,
    heading: 'Statement of Accounts',
    example: '/admin/receivables/:restaurantId/:month',
  },
  '/admin/payments': { shownTo: STAFF, heading: 'Payment alerts' },
  '/admin/mail': { shownTo: STAFF, heading: 'Failed mail' },
  '/admin/accounting-export': { shownTo: STAFF, heading: 'Accounting export' },
  '/admin/manage-applications': { shownTo: STAFF, heading: 'Manage Applications' },
  '/admin/manage-applications/:customerId': { shownTo: STAFF, heading: 'Hotel Teladan Berhad' },
  '/admin/manage-addresses/:customerId?': { shownTo: STAFF, heading: 'Manage Addresses' },
  '/admin/unknown': { shownTo: [] },
  '/application/unknown': { shownTo: [] },
  '/unknown': { shownTo: EVERYONE, heading: 'Nothing found' },
};
