export { BroughtForward } from './components/BroughtForward';
export { CreditFigures } from './components/CreditFigures';
export { orderColumns } from './components/order-columns';
export { OrderAgainButton } from './components/OrderAgainButton';
export { OrderDetails } from './components/OrderDetails';
export { OrderLines, OrderTotals } from './components/OrderLines';
export { OrderProgress } from './components/OrderProgress';
export { OwingNotice } from './components/OwingNotice';
export { PaymentSummary } from './components/PaymentSummary';
export { selectColumn } from './components/select-column';
export { useOrderHistory } from './history';
export {
  invoiceLabel,
  isImported,
  stepsOf,
  titleOf,
  totalDue,
  type Order,
  type OrderInFull,
  type OrderLine,
  type OrderWithLines,
} from './order';
export {
  useCreditStatus,
  useHasInvoices,
  useLatestOrder,
  useOrder,
  useOrders,
  useOutstandingOrders,
} from './queries';
export { useOrderPath } from './use-order-path';
