// The starts of query keys that several features share.

/** Everything that an order or a payment changes. */
export const BOOKS_KEY = ['books'];

/** Everything that depends on the cart. */
export const CART_KEY = ['cart'];

/** The lists that staff choose terms and customers from. */
export const LOOKUPS_KEY = ['lookups'];
