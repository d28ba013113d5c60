export { CustomerNotFound } from './components/CustomerNotFound';
export { accountWithCode, useLookups, type Lookups } from './lookups';
export { useChangeTerms, useCustomer, useCustomers, type Customer } from './queries';
export { lockedForChange, termsFields } from './terms';
