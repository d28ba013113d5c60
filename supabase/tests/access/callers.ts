// In the order of the scene's callers. `other` is another approved customer.
export const EVERYONE = ['visitor', 'applicant', 'customer', 'other', 'staff'];
export const BROWSERS = ['customer', 'other', 'staff'];
export const SHOPPERS = ['customer', 'other'];
export const OWNER_AND_STAFF = ['customer', 'staff'];
export const OWNER = ['customer'];
export const APPLICANT = ['applicant'];
export const STAFF = ['staff'];
export const NOBODY = [];
