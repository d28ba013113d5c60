// The callers of scene.ts, in its order. `customer` is a manager and `buyer` its colleague; `other` is
// another customer. `rep` is in sales, and limited to an agent who has neither of them.
const STAFF_ROLES = ['owner', 'sales', 'rep', 'accounts', 'warehouse', 'driver'];
export const EVERYONE = ['visitor', 'applicant', 'customer', 'buyer', 'other', ...STAFF_ROLES];

/** Joins callers and lists of them, in the scene's order. */
export const either = (...callers) => EVERYONE.filter((name) => callers.flat().includes(name));

export const NOBODY = [];
export const APPLICANT = ['applicant'];
export const MANAGER = ['customer'];
export const LOGINS = ['customer', 'buyer'];
export const SHOPPERS = either(LOGINS, 'other');

export const OWNER = ['owner'];
export const SALES = either(OWNER, 'sales');
export const ACCOUNTS = either(OWNER, 'accounts');
export const WAREHOUSE = either(OWNER, 'warehouse');
export const OFFICE = either(SALES, ACCOUNTS);
/** Those who keep the catalogue, which is nobody's round. */
export const PRICERS = either(SALES, 'rep');
export const SEE_ORDERS = either(OFFICE, WAREHOUSE);
export const SEE_PRODUCTS = either(SEE_ORDERS, 'rep');

export const BROWSERS = either(SHOPPERS, SEE_PRODUCTS);
/** Who may read the customer's debts and papers, and who its orders. */
export const BOOK_READERS = either(MANAGER, OFFICE);
export const ORDER_READERS = either(LOGINS, SEE_ORDERS);
