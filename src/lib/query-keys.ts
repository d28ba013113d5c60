// The starts of query keys that several features share.

/** Everything that an order or a payment changes. */
export const BOOKS_KEY = ['books'];

/** Everything that depends on the cart. */
export const CART_KEY = ['cart'];

/** The lists that staff choose terms and customers from. */
export const LOOKUPS_KEY = ['lookups'];

/** Whatever counts or lists documents starts its key with this. */
export const DOCUMENTS_KEY = ['documents'];

/** Under the documents' key, because an application counts its documents. */
export const APPLICATIONS_KEY = [...DOCUMENTS_KEY, 'applications'];
