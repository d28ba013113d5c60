export { Balance } from './Balance';
export { StatementMonths } from './StatementMonths';
export { AGEING_LABELS, typeOf } from './statement';
