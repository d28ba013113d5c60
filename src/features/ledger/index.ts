export { Balance } from './Balance';
export { BillingPanel } from './billing/BillingPanel';
export { CollectionNotes } from './collections/CollectionNotes';
export { CustomerAccount } from './receivables/CustomerAccount';
export { StatementMonths } from './statements/StatementMonths';
