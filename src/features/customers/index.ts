export { CustomerNotFound } from './components/CustomerNotFound';
export { accountWithCode, useLookups, type Lookups } from './lookups';
export { useChangeTerms, useCustomer, type Customer } from './queries';
export { lockedForChange, termsFields } from './terms';
