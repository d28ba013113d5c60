export { CreditFigures } from './components/CreditFigures';
export { BOOKS_KEY, useCreditStatus, useHasInvoices } from './queries';
export { OrderTotals } from './components/OrderLines';
