export { Balance } from './Balance';
export { useStatementMonths } from './queries';
export { AGEING_LABELS, typeOf } from './statement';
