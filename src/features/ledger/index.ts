export { Balance } from './Balance';
export { CustomerAccount } from './receivables/CustomerAccount';
export { StatementMonths } from './statements/StatementMonths';
