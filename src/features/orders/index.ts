export { CreditFigures } from './components/CreditFigures';
export { useCreditStatus, useHasInvoices } from './queries';
export { OrderTotals } from './components/OrderLines';
export { OwingNotice } from './components/OwingNotice';
